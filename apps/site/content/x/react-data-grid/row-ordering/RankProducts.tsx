import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import {
  DataGridPro,
  type GridColDef,
  type GridRowOrderChangeParams,
} from '@mui/x-data-grid-pro';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'category', headerName: 'Category', width: 130 },
];

// `__reorder__` is the label that follows the pointer during a drag.
const shortlist = products
  .slice(0, 4)
  .map((row) => ({ ...row, __reorder__: row.name }));

export default function RankProducts() {
  const [rows, setRows] = React.useState(shortlist);

  function move({ oldIndex, targetIndex }: GridRowOrderChangeParams) {
    const next = [...rows];
    next.splice(targetIndex, 0, ...next.splice(oldIndex, 1));
    setRows(next);
  }

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 266 }}>
        <DataGridPro
          aria-label="Products"
          columns={columns}
          rows={rows}
          rowReordering
          onRowOrderChange={move}
          disableColumnSorting
          disableColumnFilter
          hideFooter
        />
      </div>
      <Typography role="status" variant="body2">
        First in the shop window: {rows[0]?.name}
      </Typography>
    </Stack>
  );
}
