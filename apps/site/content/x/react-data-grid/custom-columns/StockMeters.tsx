import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Rating from '@mui/material/Rating';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    headerAlign: 'left',
    width: 180,
    display: 'flex',
    renderCell: ({ row }) => (
      <>
        <LinearProgress
          aria-hidden
          variant="determinate"
          value={Math.min(row.stock / 2, 100)}
          color={row.stock < 10 ? 'error' : 'primary'}
          sx={{ flex: 1 }}
        />
        <Box sx={{ width: 36 }}>{row.stock}</Box>
      </>
    ),
  },
  {
    field: 'rating',
    headerName: 'Rating',
    width: 130,
    type: 'number',
    display: 'flex',
    renderCell: ({ row }) => (
      <Rating value={row.rating} precision={0.1} size="small" readOnly />
    ),
  },
];

export default function StockMeters() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        hideFooter
      />
    </div>
  );
}
