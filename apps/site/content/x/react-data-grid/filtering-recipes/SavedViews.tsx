import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import {
  DataGrid,
  type GridColDef,
  type GridFilterModel,
} from '@mui/x-data-grid';
import * as React from 'react';
import { formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'status', headerName: 'Status', width: 130 },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const everything: GridFilterModel = { items: [] };

const views: Record<string, GridFilterModel> = {
  All: everything,
  'To ship': {
    items: [{ field: 'status', operator: 'equals', value: 'Pending' }],
  },
  Large: { items: [{ field: 'total', operator: '>=', value: 1000 }] },
};

export default function SavedViews() {
  const [model, setModel] = React.useState(everything);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" spacing={1}>
        {Object.entries(views).map(([name, view]) => (
          <Chip
            key={name}
            label={name}
            aria-pressed={view === model}
            color={view === model ? 'primary' : 'default'}
            onClick={() => setModel(view)}
          />
        ))}
      </Stack>
      <div style={{ height: 372 }}>
        <DataGrid
          aria-label="Orders"
          rows={orders}
          columns={columns}
          filterModel={model}
          onFilterModelChange={setModel}
        />
      </div>
    </Stack>
  );
}
