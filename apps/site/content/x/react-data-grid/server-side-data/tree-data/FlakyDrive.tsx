import * as React from 'react';
import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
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

function createFlakySource(): GridDataSource {
  const tried = new Set<string>();
  return {
    async getRows({ groupKeys = [] }) {
      const response = await listFolder(groupKeys);
      const path = groupKeys.join('/');
      if (path === '' || tried.has(path)) return response;
      tried.add(path);
      throw new Error(`${path} didn’t load. Open it again.`);
    },
    getGroupKey: (row) => row.label,
    getChildrenCount: (row) => row.childCount,
  };
}

export default function FlakyDrive() {
  const [dataSource] = React.useState(createFlakySource);
  const [error, setError] = React.useState('');

  return (
    <Stack spacing={1} sx={{ height: 340, width: '100%' }}>
      <DataGridPro
        aria-label="Unreliable drive (fake server)"
        columns={columns}
        dataSource={dataSource}
        onDataSourceError={({ message }) => setError(message)}
        treeData
        groupingColDef={groupingColDef}
        disableColumnSorting
        disableColumnFilter
        rowHeight={42}
        hideFooter
      />
      {error && (
        <Alert severity="error" onClose={() => setError('')}>
          {error}
        </Alert>
      )}
    </Stack>
  );
}
