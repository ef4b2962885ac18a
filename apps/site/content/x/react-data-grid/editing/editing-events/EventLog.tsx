import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../../_data/products';

const columns: GridColDef<Product>[] = [
  {
    field: 'name',
    headerName: 'Product',
    flex: 1,
    minWidth: 130,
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

export default function EventLog() {
  const [log, setLog] = React.useState<string[]>([]);
  const record = (line: string) =>
    setLog((lines) => [...lines.slice(-3), line]);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 266 }}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={columns}
          onCellEditStart={({ field, reason }) =>
            record(`start ${field}: ${reason}`)
          }
          onCellEditStop={({ field, reason }) =>
            record(`stop ${field}: ${reason}`)
          }
          hideFooter
        />
      </div>
      <Box
        role="log"
        sx={{
          minHeight: 80,
          typography: 'body2',
          fontFamily: 'monospace',
          whiteSpace: 'pre-line',
        }}
      >
        {log.join('\n') || 'No events yet.'}
      </Box>
    </Stack>
  );
}
