import Box from '@mui/material/Box';
import Slider from '@mui/material/Slider';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 120 },
];

export default function FixedHeight() {
  const [height, setHeight] = React.useState(280);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Box sx={{ px: 2 }}>
        <Slider
          aria-label="Height of the parent"
          min={200}
          max={440}
          step={20}
          value={height}
          valueLabelDisplay="auto"
          onChange={(_event, value) => setHeight(value)}
        />
      </Box>
      <div style={{ height }}>
        <DataGrid aria-label="Products" rows={products} columns={columns} />
      </div>
    </Stack>
  );
}
