import { alpha } from '@mui/material/styles';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatCompactUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

const steps = [1, 2, 3, 4, 5];
const max = Math.max(
  ...monthlySales.flatMap((row) => channels.map(({ key }) => row[key])),
);

const columns: GridColDef[] = [
  { field: 'month', headerName: 'Month', width: 70, sortable: false },
  ...channels.map(({ key, label }): GridColDef => ({
    field: key,
    headerName: label,
    type: 'number',
    flex: 1,
    minWidth: 95,
    valueFormatter: formatCompactUsd,
    cellClassName: ({ value }) =>
      `heat-${Math.ceil((value / max) * steps.length)}`,
  })),
];

function getHeatStyles(color: string) {
  const styles: Record<string, { bgcolor: string }> = {};
  for (const step of steps) {
    styles[`& .heat-${step}`] = { bgcolor: alpha(color, step * 0.09 - 0.05) };
  }
  return styles;
}

export default function SalesHeatMap() {
  return (
    <div style={{ height: 444, width: '100%' }}>
      <DataGrid
        aria-label="Revenue by month and channel"
        rows={monthlySales}
        columns={columns}
        getRowId={(row) => row.month}
        rowHeight={32}
        disableColumnMenu
        hideFooter
        sx={(theme) => getHeatStyles(theme.palette.primary.main)}
      />
    </div>
  );
}
