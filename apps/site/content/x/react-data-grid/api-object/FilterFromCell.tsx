import Button from '@mui/material/Button';
import {
  DataGrid,
  useGridApiContext,
  type GridColDef,
  type GridRenderCellParams,
} from '@mui/x-data-grid';
import { products } from '../../_data/products';

function FilterButton({ field, value, tabIndex }: GridRenderCellParams) {
  const apiRef = useGridApiContext();
  const filter = () =>
    apiRef.current.setFilterModel({
      items: [{ field, operator: 'equals', value }],
    });

  return (
    <Button size="small" tabIndex={tabIndex} onClick={filter}>
      {value}
    </Button>
  );
}

const columns: GridColDef[] = [
  { field: 'name', headerName: 'Product', flex: 1 },
  {
    field: 'category',
    headerName: 'Category',
    flex: 1,
    renderCell: (params) => <FilterButton {...params} />,
  },
];

export default function FilterFromCell() {
  return (
    <div style={{ height: 370, width: '100%' }}>
      <DataGrid
        label="Catalog"
        rows={products}
        columns={columns}
        rowSelection={false}
        showToolbar
        hideFooter
      />
    </div>
  );
}
