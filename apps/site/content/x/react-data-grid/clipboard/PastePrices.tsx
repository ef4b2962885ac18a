import { DataGridPremium, type GridColDef } from '@mui/x-data-grid-premium';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 140,
    editable: true,
    valueFormatter: formatUsd,
    pastedValueParser: (text, row) => {
      const price = Number.parseFloat(text.replace(/[$,]/g, ''));
      return Number.isFinite(price) ? price : row.price;
    },
  },
];

export default function PastePrices() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGridPremium
        aria-label="Price list"
        rows={products}
        columns={columns}
        cellSelection
        rowSelection={false}
        hideFooter
      />
    </div>
  );
}
