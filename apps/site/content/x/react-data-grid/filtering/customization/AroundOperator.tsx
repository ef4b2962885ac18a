import {
  DataGrid,
  getGridNumericOperators,
  GridFilterInputValue,
  type GridColDef,
  type GridFilterInputValueProps,
  type GridFilterOperator,
} from '@mui/x-data-grid';
import { formatUsd } from '../../../_data/format';
import { products, type Product } from '../../../_data/products';

function NumberInput(props: GridFilterInputValueProps) {
  return <GridFilterInputValue {...props} type="number" />;
}

const around: GridFilterOperator<Product, number> = {
  value: 'around',
  label: 'is around',
  InputComponent: NumberInput,
  getApplyFilterFn: (item) => {
    const budget = Number(item.value);
    if (!budget) return null;
    return (price) => Math.abs(price - budget) <= budget * 0.2;
  },
};

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
    filterOperators: [around, ...getGridNumericOperators()],
  },
];

export default function AroundOperator() {
  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        showToolbar
        initialState={{
          filter: {
            filterModel: {
              items: [{ field: 'price', operator: 'around', value: 120 }],
            },
          },
        }}
        hideFooter
      />
    </div>
  );
}
