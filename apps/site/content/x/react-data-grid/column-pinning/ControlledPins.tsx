import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import {
  DataGridPro,
  GRID_CHECKBOX_SELECTION_FIELD,
  type GridColDef,
  type GridPinnedColumnFields,
} from '@mui/x-data-grid-pro';
import * as React from 'react';
import { formatDate, formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'id', headerName: 'Order', width: 100 },
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  { field: 'product', headerName: 'Product', width: 150 },
  { field: 'quantity', headerName: 'Quantity', type: 'number', width: 120 },
  {
    field: 'placedAt',
    headerName: 'Placed',
    type: 'date',
    width: 130,
    valueFormatter: formatDate,
  },
  { field: 'status', headerName: 'Status', width: 130 },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const keyFields = [GRID_CHECKBOX_SELECTION_FIELD, 'id'];

export default function ControlledPins() {
  const [pinned, setPinned] = React.useState<GridPinnedColumnFields>({
    left: keyFields,
  });

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <FormControlLabel
        label="Pin the order number"
        control={
          <Switch
            checked={pinned.left?.includes('id') ?? false}
            onChange={(_event, checked) =>
              setPinned({ ...pinned, left: checked ? keyFields : [] })
            }
          />
        }
      />
      <div style={{ height: 320 }}>
        <DataGridPro
          aria-label="Orders"
          rows={orders}
          columns={columns}
          checkboxSelection
          pinnedColumns={pinned}
          onPinnedColumnsChange={setPinned}
          hideFooter
        />
      </div>
    </Stack>
  );
}
