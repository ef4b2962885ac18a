import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { DataGrid, useGridApiRef, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 120 },
];

const initialRows = products.slice(0, 3);

export default function PatchRows() {
  const apiRef = useGridApiRef();

  function sellTent() {
    const stock = apiRef.current?.getRow<Product>(1)?.stock ?? 0;
    apiRef.current?.updateRows([{ id: 1, stock: Math.max(stock - 1, 0) }]);
  }

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button onClick={sellTent}>Sell a tent</Button>
        <Button
          onClick={() =>
            apiRef.current?.updateRows([
              { id: 99, name: 'Camp mug', stock: 75 },
            ])
          }
        >
          Add mugs
        </Button>
        <Button
          onClick={() =>
            apiRef.current?.updateRows([{ id: 99, _action: 'delete' }])
          }
        >
          Remove mugs
        </Button>
      </Stack>
      <div style={{ height: 266 }}>
        <DataGrid
          aria-label="Products"
          columns={columns}
          apiRef={apiRef}
          rows={initialRows}
          hideFooter
        />
      </div>
    </Stack>
  );
}
