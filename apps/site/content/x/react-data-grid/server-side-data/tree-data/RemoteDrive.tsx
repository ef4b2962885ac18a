import {
  DataGridPro,
  type GridColDef,
  type GridDataSource,
} from '@mui/x-data-grid-pro';
import { listFolder } from './fakeDrive';

const columns: GridColDef[] = [
  { field: 'size', headerName: 'Size (kB)', type: 'number' },
];
const groupingColDef = { headerName: 'Name', flex: 1, minWidth: 200 };

const dataSource: GridDataSource = {
  getRows: ({ groupKeys = [] }) => listFolder(groupKeys),
  getGroupKey: (row) => row.label,
  getChildrenCount: (row) => row.childCount,
};

export default function RemoteDrive() {
  return (
    <div style={{ height: 360, width: '100%' }}>
      <DataGridPro
        aria-label="Shared drive (fake server)"
        columns={columns}
        dataSource={dataSource}
        treeData
        groupingColDef={groupingColDef}
        disableColumnSorting
        disableColumnFilter
        rowHeight={42}
        hideFooter
      />
    </div>
  );
}
