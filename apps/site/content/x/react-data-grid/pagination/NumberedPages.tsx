import Pagination from '@mui/material/Pagination';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

export default function NumberedPages() {
  const [model, setModel] = React.useState({ page: 0, pageSize: 4 });

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 266 }}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={columns}
          paginationModel={model}
          onPaginationModelChange={setModel}
          disableColumnFilter
          hideFooter
        />
      </div>
      <Pagination
        aria-label="Product pages"
        count={Math.ceil(products.length / model.pageSize)}
        page={model.page + 1}
        onChange={(_event, page) => setModel({ ...model, page: page - 1 })}
      />
    </Stack>
  );
}
