import { alpha } from '@mui/material/styles';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    width: 120,
    cellClassName: ({ row }) => (row.stock < 10 ? 'low' : ''),
  },
];

export default function LowStockCells() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        sx={{
          '& .low': {
            fontWeight: 700,
            bgcolor: (theme) => alpha(theme.palette.warning.main, 0.2),
          },
        }}
        showCellVerticalBorder
        hideFooter
      />
    </div>
  );
}
