import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { categories, products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  {
    field: 'name',
    headerName: 'Product',
    flex: 1,
    minWidth: 130,
    editable: true,
  },
  {
    field: 'category',
    headerName: 'Category',
    width: 130,
    type: 'singleSelect',
    valueOptions: [...categories],
    editable: true,
  },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    width: 120,
    editable: true,
  },
];

export default function EditCells() {
  const [rows, setRows] = React.useState(products);
  const units = rows.reduce((sum, row) => sum + row.stock, 0);

  function save(edited: Product) {
    // An emptied number box gives null.
    const saved = { ...edited, stock: edited.stock ?? 0 };
    setRows((all) => all.map((row) => (row.id === saved.id ? saved : row)));
    return saved;
  }

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Products"
          columns={columns}
          rows={rows}
          processRowUpdate={save}
          hideFooter
        />
      </div>
      <Typography role="status" variant="body2">
        {units} units in stock
      </Typography>
    </Stack>
  );
}
