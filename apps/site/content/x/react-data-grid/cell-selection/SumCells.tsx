import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import {
  DataGridPremium,
  type GridCellSelectionModel,
  type GridColDef,
} from '@mui/x-data-grid-premium';
import * as React from 'react';
import { formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

const fields = ['online', 'stores', 'wholesale'] as const;

const columns: GridColDef[] = [
  { field: 'month', headerName: 'Month', width: 90 },
  {
    field: 'online',
    headerName: 'Online',
    type: 'number',
    flex: 1,
    minWidth: 110,
    valueFormatter: formatUsd,
  },
  {
    field: 'stores',
    headerName: 'Stores',
    type: 'number',
    flex: 1,
    minWidth: 110,
    valueFormatter: formatUsd,
  },
  {
    field: 'wholesale',
    headerName: 'Wholesale',
    type: 'number',
    flex: 1,
    minWidth: 110,
    valueFormatter: formatUsd,
  },
];

const rows = monthlySales.map((row) => ({ ...row, id: row.month }));

export default function SumCells() {
  const [model, setModel] = React.useState<GridCellSelectionModel>({
    Jan: { online: true, stores: true },
    Feb: { online: true, stores: true },
  });
  const amounts = rows.flatMap((row) =>
    fields.filter((field) => model[row.id]?.[field]).map((field) => row[field]),
  );
  const sum = amounts.reduce((total, amount) => total + amount, 0);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 320 }}>
        <DataGridPremium
          rows={rows}
          columns={columns}
          aria-label="Revenue"
          cellSelection
          rowSelection={false}
          cellSelectionModel={model}
          onCellSelectionModelChange={setModel}
          hideFooter
        />
      </div>
      <Typography role="status" variant="body2">
        Sum: {formatUsd(sum)}
      </Typography>
    </Stack>
  );
}
