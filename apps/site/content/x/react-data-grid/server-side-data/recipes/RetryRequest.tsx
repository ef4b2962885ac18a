import * as React from 'react';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { DataGrid, useGridApiRef, type GridDataSource } from '@mui/x-data-grid';
import { fetchOrders } from '../fakeServer';
import { columns } from '../serverColumns';

function createFlakySource(): GridDataSource {
  let failed = false;
  return {
    async getRows(params) {
      const response = await fetchOrders(params);
      if (failed || params.paginationModel?.page !== 1) return response;
      failed = true;
      throw new Error('The fake server timed out.');
    },
  };
}

export default function RetryRequest() {
  const apiRef = useGridApiRef();
  const [dataSource] = React.useState(createFlakySource);
  const [error, setError] = React.useState('');

  function retry() {
    setError('');
    apiRef.current?.dataSource.fetchRows();
  }

  return (
    <Stack spacing={1} sx={{ height: 372, width: '100%' }}>
      <DataGrid
        aria-label="Orders (fake server)"
        apiRef={apiRef}
        columns={columns}
        dataSource={dataSource}
        onDataSourceError={({ message }) => setError(message)}
        onPaginationModelChange={() => setError('')}
        pageSizeOptions={[5]}
        initialState={{
          pagination: { paginationModel: { pageSize: 5 }, rowCount: 0 },
        }}
      />
      {error && (
        <Alert
          severity="error"
          action={
            <Button color="inherit" size="small" onClick={retry}>
              Try again
            </Button>
          }
        >
          {error}
        </Alert>
      )}
    </Stack>
  );
}
