import Alert from '@mui/material/Alert';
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
  { field: 'category', headerName: 'Category', width: 130 },
];

async function fakeSave(row: Product) {
  await new Promise((resolve) => setTimeout(resolve, 500));
  const name = row.name.trim();
  if (!name) throw new Error('A product needs a name.');
  return { ...row, name };
}

export default function SaveToServer() {
  const [notice, setNotice] = React.useState<{
    severity: 'info' | 'success' | 'error';
    text: string;
  }>({ severity: 'info', text: 'Double-click a name to change it.' });

  async function save(edited: Product, before: Product) {
    if (edited.name === before.name) return before;

    setNotice({ severity: 'info', text: 'Saving…' });
    const saved = await fakeSave(edited);
    setNotice({ severity: 'success', text: `Saved “${saved.name}”.` });
    return saved;
  }

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Products"
          rows={products}
          columns={columns}
          processRowUpdate={save}
          onProcessRowUpdateError={(error: Error) =>
            setNotice({ severity: 'error', text: error.message })
          }
          hideFooter
        />
      </div>
      <Alert severity={notice.severity}>{notice.text}</Alert>
    </Stack>
  );
}
