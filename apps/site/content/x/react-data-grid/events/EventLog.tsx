import * as React from 'react';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import { DataGrid } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function EventLog() {
  const [lines, setLines] = React.useState<string[]>([]);
  const log = (line: string) => setLines((old) => [...old.slice(-3), line]);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 290 }}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={productColumns}
          hideFooter
          onCellClick={({ field }) => log(`cellClick: ${field}`)}
          onRowClick={({ row }) => log(`rowClick: ${row.name}`)}
          onRowSelectionModelChange={({ ids }) =>
            log(`rowSelectionChange: ${[...ids]}`)
          }
          onSortModelChange={([by]) =>
            log(`sortModelChange: ${by ? `${by.field} ${by.sort}` : 'none'}`)
          }
          onColumnWidthChange={({ width }) =>
            log(`columnWidthChange: ${Math.round(width)}`)
          }
        />
      </div>
      <Paper
        variant="outlined"
        role="log"
        aria-label="Latest events"
        sx={{
          p: 1.5,
          minHeight: 106,
          font: '13px/20px monospace',
          whiteSpace: 'pre-wrap',
        }}
      >
        {lines.join('\n') || 'No events yet.'}
      </Paper>
    </Stack>
  );
}
