import { DataGrid, type GridColDef } from '@mui/x-data-grid';

type Shift = { task: string; days: number };

const rows = [
  {
    id: 'Kofi',
    Mon: { task: 'Stocktake', days: 3 },
    Thu: { task: 'Returns', days: 2 },
  },
  { id: 'Elin', Mon: { task: 'Dispatch', days: 5 } },
  {
    id: 'Hana',
    Tue: { task: 'Trade fair', days: 2 },
    Fri: { task: 'Buying', days: 1 },
  },
];

const columns: GridColDef[] = [
  { field: 'id', headerName: 'Name', width: 80 },
  ...['Mon', 'Tue', 'Wed', 'Thu', 'Fri'].map((field): GridColDef => ({
    field,
    flex: 1,
    minWidth: 80,
    colSpan: (shift?: Shift) => shift?.days ?? 1,
    valueFormatter: (shift?: Shift) => shift?.task,
    cellClassName: ({ value }) => (value ? 'shift' : ''),
  })),
];

export default function ShiftRota() {
  return (
    <div style={{ height: 214, width: '100%' }}>
      <DataGrid
        rows={rows}
        columns={columns}
        aria-label="Rota"
        sx={{ '& .shift': { bgcolor: 'action.selected' } }}
        showCellVerticalBorder
        disableColumnSorting
        disableColumnMenu
        hideFooter
      />
    </div>
  );
}
