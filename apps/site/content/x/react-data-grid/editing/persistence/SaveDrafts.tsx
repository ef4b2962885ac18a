import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { formatUsd } from '../../../_data/format';
import { products, type Product } from '../../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
    editable: true,
  },
];

export default function SaveDrafts() {
  const [saved, setSaved] = React.useState(products);
  const [drafts, setDrafts] = React.useState<Record<number, Product>>({});
  const rows = React.useMemo(
    () => saved.map((row) => drafts[row.id] ?? row),
    [saved, drafts],
  );
  const count = Object.keys(drafts).length;

  function keepDraft(edited: Product, before: Product) {
    if (edited.price !== before.price)
      setDrafts((all) => ({ ...all, [edited.id]: edited }));
    return edited;
  }

  function saveAll() {
    setSaved(rows);
    setDrafts({});
  }

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" spacing={1}>
        <Button disabled={count === 0} onClick={saveAll}>
          Save ({count})
        </Button>
        <Button disabled={count === 0} onClick={() => setDrafts({})}>
          Discard
        </Button>
      </Stack>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Products"
          columns={columns}
          rows={rows}
          processRowUpdate={keepDraft}
          getRowClassName={({ row }) => (drafts[row.id] ? 'draft' : '')}
          sx={{
            '& .draft': { fontStyle: 'italic', bgcolor: 'action.selected' },
          }}
          disableRowSelectionOnClick
          hideFooter
        />
      </div>
    </Stack>
  );
}
