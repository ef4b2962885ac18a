import { DataGridPro, type GridColDef } from '@mui/x-data-grid-pro';
import { flattenFiles, type FileItem } from '../../_data/files';
import { formatNumber } from '../../_data/format';

const rows = flattenFiles();

const columns: GridColDef<FileItem>[] = [
  {
    field: 'size',
    headerName: 'Size (kB)',
    type: 'number',
    valueFormatter: formatNumber,
  },
];

const groupingColDef = { headerName: 'Name', flex: 1, minWidth: 200 };
const getTreeDataPath = (row: FileItem) => row.id.split('/');

export default function FileTree() {
  return (
    <div style={{ height: 400, width: '100%' }}>
      <DataGridPro
        aria-label="Shared drive"
        rows={rows}
        columns={columns}
        treeData
        getTreeDataPath={getTreeDataPath}
        groupingColDef={groupingColDef}
        defaultGroupingExpansionDepth={1}
        rowHeight={40}
        hideFooter
      />
    </div>
  );
}
