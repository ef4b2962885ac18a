import Typography from '@mui/material/Typography';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../_data/products';

function withUnit(unit: string): GridColDef<Product>['renderHeader'] {
  return function renderHeader({ colDef }) {
    return (
      <div>
        <Typography variant="subtitle2" component="div">
          {colDef.headerName}
        </Typography>
        <Typography variant="caption" color="text.secondary">
          {unit}
        </Typography>
      </div>
    );
  };
}

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 140,
    renderHeader: withUnit('US dollars'),
  },
  {
    field: 'rating',
    headerName: 'Rating',
    type: 'number',
    width: 120,
    renderHeader: withUnit('Out of 5'),
  },
];

export default function TwoLineHeaders() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        columnHeaderHeight={68}
        hideFooter
      />
    </div>
  );
}
