import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogTitle from '@mui/material/DialogTitle';
import Stack from '@mui/material/Stack';
import {
  DataGrid,
  GridActionsCellItem,
  GridDeleteIcon,
  type GridColDef,
} from '@mui/x-data-grid';
import * as React from 'react';
import { products, type Product } from '../../_data/products';

export default function ConfirmDelete() {
  const titleId = React.useId();
  const [rows, setRows] = React.useState(products);
  const [target, setTarget] = React.useState<Product>();
  const [open, setOpen] = React.useState(false);

  const columns = React.useMemo<GridColDef<Product>[]>(
    () => [
      { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
      {
        field: 'actions',
        headerName: 'Delete',
        type: 'actions',
        getActions: ({ row }) => [
          <GridActionsCellItem
            key="delete"
            icon={<GridDeleteIcon />}
            label={`Delete ${row.name}`}
            onClick={() => {
              setTarget(row);
              setOpen(true);
            }}
          />,
        ],
      },
    ],
    [],
  );

  function remove() {
    setRows(rows.filter(({ id }) => id !== target?.id));
    setOpen(false);
  }

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Products"
          columns={columns}
          rows={rows}
          hideFooter
        />
      </div>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        aria-labelledby={titleId}
      >
        <DialogTitle id={titleId}>Delete {target?.name}?</DialogTitle>
        <DialogActions>
          <Button onClick={() => setOpen(false)}>Keep</Button>
          <Button color="error" onClick={remove}>
            Delete
          </Button>
        </DialogActions>
      </Dialog>
    </Stack>
  );
}
