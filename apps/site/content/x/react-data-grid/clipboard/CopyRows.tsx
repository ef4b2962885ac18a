import * as React from 'react';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { DataGrid } from '@mui/x-data-grid';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function CopyRows() {
  const [copied, setCopied] = React.useState('');

  return (
    <Stack spacing={2} sx={{ width: '100%' }}>
      <div style={{ height: 290 }}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={productColumns}
          checkboxSelection
          onClipboardCopy={setCopied}
          hideFooter
        />
      </div>
      <TextField
        label="Last copied"
        value={copied}
        multiline
        rows={3}
        slotProps={{ input: { readOnly: true } }}
      />
    </Stack>
  );
}
