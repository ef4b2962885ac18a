import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1 },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    width: 130,
    cellClassName: ({ row }) => (row.stock < 10 ? 'low-stock' : ''),
  },
];

export default function StyledGrid() {
  return (
    <div style={{ height: 318, width: '100%' }}>
      <DataGrid
        aria-label="Stock levels"
        rows={products.slice(0, 5)}
        columns={columns}
        hideFooter
        sx={(theme) => ({
          borderRadius: 3,
          overflow: 'hidden',
          '& .MuiDataGrid-columnHeader': {
            bgcolor: '#e0e7ff',
            ...theme.applyStyles('dark', { bgcolor: '#1e1b4b' }),
          },
          '& .low-stock': {
            fontWeight: 700,
            color: '#92400e',
            bgcolor: '#fef3c7',
            ...theme.applyStyles('dark', {
              color: '#fde68a',
              bgcolor: '#451a03',
            }),
          },
        })}
      />
    </div>
  );
}
