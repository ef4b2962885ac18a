import * as React from 'react';
import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridDataSource } from '@mui/x-data-grid';
import { createOrders } from '../../_data/orders';
import { fetchOrders, latency } from './fakeServer';
import { columns } from './serverColumns';

const editableColumns = columns.map((column) => ({
  ...column,
  editable: column.field === 'total',
}));

let table = createOrders(20);

const dataSource: GridDataSource = {
  getRows: (params) => fetchOrders(params, table),
  async updateRow({ rowId, updatedRow }) {
    await latency();
    if (updatedRow.total < 0) throw new Error('A total can’t be negative.');
    table = table.map((row) =>
      row.id === rowId ? { ...row, ...updatedRow } : row,
    );
    return updatedRow;
  },
};

export default function SavedEdits() {
  const [error, setError] = React.useState('');

  return (
    <Stack spacing={1} sx={{ height: 380, width: '100%' }}>
      <DataGrid
        aria-label="Editable orders (fake server)"
        columns={editableColumns}
        dataSource={dataSource}
        onDataSourceError={({ message }) => setError(message)}
        onCellEditStop={() => setError('')}
        pageSizeOptions={[5]}
        initialState={{
          pagination: { paginationModel: { pageSize: 5 }, rowCount: 0 },
        }}
      />
      {error && <Alert severity="error">{error}</Alert>}
    </Stack>
  );
}
