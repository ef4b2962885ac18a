import Box from '@mui/material/Box';
import Slider from '@mui/material/Slider';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { formatDate, formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  {
    field: 'placedAt',
    headerName: 'Placed',
    type: 'date',
    width: 130,
    valueFormatter: formatDate,
  },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const narrowModel = { country: false, placedAt: false };
const wideModel = {};

export default function ResponsiveColumns() {
  const [percent, setPercent] = React.useState(100);
  const [narrow, setNarrow] = React.useState(false);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Box sx={{ px: 2 }}>
        <Slider
          aria-label="Width of the grid, in percent"
          min={40}
          value={percent}
          onChange={(_event, value) => setPercent(value)}
        />
      </Box>
      <div style={{ height: 320, width: `${percent}%`, minWidth: 270 }}>
        <DataGrid
          aria-label="Orders"
          rows={orders}
          columns={columns}
          onResize={({ width }) => setNarrow(width < 530)}
          columnVisibilityModel={narrow ? narrowModel : wideModel}
          disableColumnSelector
        />
      </div>
    </Stack>
  );
}
