import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { DataGrid, type GridColDef, type GridRowId } from '@mui/x-data-grid';
import * as React from 'react';

const rows = [
  { store: 'Harbor', sku: 'TENT-2P', units: 12 },
  { store: 'Harbor', sku: 'LAMP-300', units: 48 },
  { store: 'Old Town', sku: 'TENT-2P', units: 3 },
  { store: 'Old Town', sku: 'LAMP-300', units: 27 },
  { store: 'Airport', sku: 'LAMP-300', units: 9 },
];

const columns: GridColDef[] = [
  { field: 'store', headerName: 'Store', flex: 1 },
  { field: 'sku', headerName: 'SKU', flex: 1 },
  { field: 'units', headerName: 'Units', type: 'number' },
];

const getRowId = (row: (typeof rows)[number]) => `${row.store}/${row.sku}`;

export default function CompositeIds() {
  const [clicked, setClicked] = React.useState<GridRowId>();

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 318 }}>
        <DataGrid
          rows={rows}
          columns={columns}
          aria-label="Stock by store"
          getRowId={getRowId}
          onRowClick={({ id }) => setClicked(id)}
          hideFooter
        />
      </div>
      <Typography role="status" variant="body2">
        {clicked ? `Row id: ${clicked}` : 'Click a row to see its id.'}
      </Typography>
    </Stack>
  );
}
