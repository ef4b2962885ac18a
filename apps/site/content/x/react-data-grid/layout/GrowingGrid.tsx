import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 120 },
];

export default function GrowingGrid() {
  const [count, setCount] = React.useState(2);
  const rows = React.useMemo(() => products.slice(0, count), [count]);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" spacing={1}>
        <Button
          disabled={count === products.length}
          onClick={() => setCount(count + 1)}
        >
          Add a row
        </Button>
        <Button disabled={count === 0} onClick={() => setCount(count - 1)}>
          Remove a row
        </Button>
      </Stack>
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          minHeight: 160,
          maxHeight: 340,
        }}
      >
        <DataGrid
          aria-label="Products"
          rows={rows}
          columns={columns}
          hideFooter
        />
      </div>
    </Stack>
  );
}
