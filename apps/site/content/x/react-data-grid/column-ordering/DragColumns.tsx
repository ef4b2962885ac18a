import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { DataGridPro, type GridColDef } from '@mui/x-data-grid-pro';
import * as React from 'react';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'id', headerName: 'Order', width: 100, disableReorder: true },
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  { field: 'status', headerName: 'Status', width: 130 },
];

export default function DragColumns() {
  const [message, setMessage] = React.useState('No column has moved.');

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 320 }}>
        <DataGridPro
          aria-label="Orders"
          rows={orders}
          columns={columns}
          onColumnOrderChange={({ column, targetIndex }) =>
            setMessage(`${column.headerName} is now column ${targetIndex + 1}.`)
          }
          hideFooter
        />
      </div>
      <Typography role="status" variant="body2">
        {message}
      </Typography>
    </Stack>
  );
}
