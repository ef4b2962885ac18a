import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import { blue, deepPurple, pink, teal } from '@mui/material/colors';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatDay, formatUsd } from '../_data/format';
import { orders, statuses, type Order } from '../_data/orders';

const hues = [blue, deepPurple, pink, teal];

const statusColors = {
  Pending: 'warning.main',
  Shipped: 'info.main',
  Delivered: 'success.main',
  Refunded: 'text.disabled',
};

function Customer({ name }: { name: string }) {
  const hue = hues[name.length % hues.length] ?? blue;

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25 }}>
      <Avatar
        aria-hidden
        sx={{
          width: 28,
          height: 28,
          fontSize: 12,
          fontWeight: 600,
          bgcolor: hue[100],
          color: hue[900],
        }}
      >
        {name.match(/\b\w/g)?.join('')}
      </Avatar>
      {name}
    </Box>
  );
}

function Status({ status }: { status: Order['status'] }) {
  const dot = { width: 8, height: 8, borderRadius: '50%' };

  return (
    <Chip
      size="small"
      variant="outlined"
      label={status}
      icon={<Box sx={{ ...dot, bgcolor: statusColors[status] }} />}
      sx={{ borderColor: 'divider', paddingInlineStart: 0.5 }}
    />
  );
}

const columns: GridColDef<Order>[] = [
  {
    field: 'customer',
    headerName: 'Customer',
    flex: 1.3,
    minWidth: 165,
    renderCell: ({ row }) => <Customer name={row.customer} />,
  },
  {
    field: 'status',
    headerName: 'Status',
    type: 'singleSelect',
    valueOptions: [...statuses],
    editable: true,
    width: 125,
    renderCell: ({ row }) => <Status status={row.status} />,
  },
  { field: 'product', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'placedAt',
    headerName: 'Placed',
    type: 'date',
    valueFormatter: formatDay,
  },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    valueFormatter: formatUsd,
  },
];

export default function OrdersGrid() {
  return (
    <Box sx={{ height: 476, width: '100%' }}>
      <DataGrid
        label="Orders"
        rows={orders}
        columns={columns}
        showToolbar
        checkboxSelection
        disableRowSelectionOnClick
        rowHeight={46}
        columnHeaderHeight={46}
        initialState={{ pagination: { paginationModel: { pageSize: 25 } } }}
        sx={{ borderRadius: 3, overflow: 'hidden' }}
      />
    </Box>
  );
}
