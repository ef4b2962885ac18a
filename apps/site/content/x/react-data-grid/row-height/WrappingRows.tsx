import { DataGrid, type GridColDef } from '@mui/x-data-grid';

const rows = [
  {
    id: 1,
    product: 'Ridge tent',
    note: 'The pole sleeves changed in spring. Check the batch number before you send a spare, because the old poles are too thick for the new sleeves.',
  },
  { id: 2, product: 'Headlamp', note: 'Ships without batteries.' },
  {
    id: 3,
    product: 'Down quilt',
    note: 'Store it loose, on the top shelf. Compress it only on the day that it ships, and put the care card inside the sack.',
  },
  { id: 4, product: 'Dry bag', note: 'Comes in cartons of twelve.' },
];

const columns: GridColDef[] = [
  { field: 'product', headerName: 'Product', width: 120 },
  { field: 'note', headerName: 'Warehouse note', flex: 1, minWidth: 170 },
];

const getRowHeight = () => 'auto' as const;

export default function WrappingRows() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        rows={rows}
        columns={columns}
        aria-label="Warehouse notes"
        getRowHeight={getRowHeight}
        sx={{ '& .MuiDataGrid-cell': { py: 1.5 } }}
        hideFooter
      />
    </div>
  );
}
