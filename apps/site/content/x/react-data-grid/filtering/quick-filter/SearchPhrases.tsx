import { DataGrid, GridLogicOperator, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'category', headerName: 'Category', width: 130 },
];

const quickFilterProps = {
  quickFilterParser: (text: string) =>
    text
      .split(',')
      .map((phrase) => phrase.trim())
      .filter(Boolean),
  quickFilterFormatter: (values: string[]) => values.join(', '),
};

export default function SearchPhrases() {
  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        showToolbar
        slotProps={{ toolbar: { quickFilterProps } }}
        initialState={{
          filter: {
            filterModel: {
              items: [],
              quickFilterValues: ['dry bag', 'life vest'],
              quickFilterLogicOperator: GridLogicOperator.Or,
            },
          },
        }}
        hideFooter
      />
    </div>
  );
}
