import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import {
  DataGrid,
  type GridCellParams,
  type GridColDef,
} from '@mui/x-data-grid';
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

export default function InspectCell() {
  const [cell, setCell] = React.useState<GridCellParams>();

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={columns}
          onCellClick={(params) => setCell(params)}
          disableRowSelectionOnClick
          hideFooter
        />
      </div>
      <Typography role="status" variant="body2">
        {cell
          ? `Row ${cell.id}, field ${cell.field}: the value ${cell.value} is shown as ${cell.formattedValue}.`
          : 'Click a cell.'}
      </Typography>
    </Stack>
  );
}
