import * as React from 'react';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import {
  DataGridPremium,
  type GridColDef,
  type GridPivotModel,
} from '@mui/x-data-grid-premium';

const rows = [
  { id: 1, store: 'Harbor', product: 'Tent', units: 2 },
  { id: 2, store: 'Harbor', product: 'Stove', units: 5 },
  { id: 3, store: 'Harbor', product: 'Tent', units: 1 },
  { id: 4, store: 'Old Town', product: 'Tent', units: 4 },
  { id: 5, store: 'Old Town', product: 'Stove', units: 3 },
  { id: 6, store: 'Old Town', product: 'Stove', units: 6 },
];

const columns: GridColDef[] = [
  { field: 'store', headerName: 'Store' },
  { field: 'product', headerName: 'Product' },
  { field: 'units', headerName: 'Units', type: 'number' },
];

export default function PivotSteps() {
  const [step, setStep] = React.useState(0);
  const model = React.useMemo<GridPivotModel>(
    () => ({
      rows: [{ field: 'store' }],
      values: step >= 2 ? [{ field: 'units', aggFunc: 'sum' }] : [],
      columns: step >= 3 ? [{ field: 'product', sort: 'asc' }] : [],
    }),
    [step],
  );

  return (
    <Stack spacing={1} sx={{ height: 360, width: '100%' }}>
      <ToggleButtonGroup
        aria-label="Step"
        size="small"
        exclusive
        value={step}
        onChange={(_event, next: number | null) => setStep(next ?? step)}
      >
        <ToggleButton value={0}>List</ToggleButton>
        <ToggleButton value={1}>1. Rows</ToggleButton>
        <ToggleButton value={2}>2. Values</ToggleButton>
        <ToggleButton value={3}>3. Columns</ToggleButton>
      </ToggleButtonGroup>
      <DataGridPremium
        aria-label="Six sales"
        rows={rows}
        columns={columns}
        pivotActive={step > 0}
        pivotModel={model}
        rowHeight={40}
        columnGroupHeaderHeight={36}
        disableColumnMenu
        hideFooter
      />
    </Stack>
  );
}
