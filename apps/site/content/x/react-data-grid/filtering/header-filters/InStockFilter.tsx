import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import {
  DataGridPro,
  gridFilterModelSelector,
  useGridApiContext,
  useGridSelector,
  type GridColDef,
} from '@mui/x-data-grid-pro';
import { products, type Product } from '../../../_data/products';

const inStock = { id: 'in-stock', field: 'stock', operator: '>', value: 0 };

function InStockOnly() {
  const apiRef = useGridApiContext();
  const { items } = useGridSelector(apiRef, gridFilterModelSelector);

  return (
    <FormControlLabel
      label="Available"
      control={
        <Checkbox
          checked={items.some(({ id }) => id === inStock.id)}
          onChange={(_event, checked) =>
            checked
              ? apiRef.current.upsertFilterItem(inStock)
              : apiRef.current.deleteFilterItem(inStock)
          }
        />
      }
    />
  );
}

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 170 },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    width: 150,
    renderHeaderFilter: () => <InStockOnly />,
  },
];

export default function InStockFilter() {
  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGridPro
        aria-label="Products"
        rows={products}
        columns={columns}
        headerFilters
        initialState={{
          sorting: { sortModel: [{ field: 'stock', sort: 'asc' }] },
        }}
      />
    </div>
  );
}
