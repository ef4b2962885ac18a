import { DataGrid, type GridColDef } from '@mui/x-data-grid';

const rows = [
  { id: 1, name: 'Ridge tent', stock: 42 },
  { id: 2, name: 'Down quilt', stock: 8 },
  { id: 3, name: 'Pocket stove', stock: 130 },
  { id: 4, name: 'Trail pack', stock: 64 },
];

const columns: GridColDef[] = [
  { field: 'name', headerName: 'Product', flex: 1 },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 130 },
];

export default function BasicGrid() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid aria-label="Products" rows={rows} columns={columns} />
    </div>
  );
}
