import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 150 },
];

export default function ReplaceRows() {
  const [rows, setRows] = React.useState(products);

  function restock() {
    setRows(
      rows.map((row) =>
        row.stock < 10 ? { ...row, stock: row.stock + 50 } : row,
      ),
    );
  }

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" spacing={1}>
        <Button onClick={restock}>Restock low items</Button>
        <Button onClick={() => setRows(products)}>Reset</Button>
      </Stack>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Products"
          columns={columns}
          rows={rows}
          initialState={{
            sorting: { sortModel: [{ field: 'stock', sort: 'asc' }] },
          }}
          hideFooter
        />
      </div>
    </Stack>
  );
}
