import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import {
  DataGrid,
  useGridApiContext,
  type GridColDef,
  type GridRenderEditCellParams,
} from '@mui/x-data-grid';
import { orders, type Order } from '../../../_data/orders';

function StatusSelect({
  id,
  field,
  value,
  hasFocus,
}: GridRenderEditCellParams<Order, string>) {
  const apiRef = useGridApiContext();

  async function choose(next: string) {
    const valid = await apiRef.current.setEditCellValue({
      id,
      field,
      value: next,
    });
    if (valid) apiRef.current.stopCellEditMode({ id, field });
  }

  return (
    <Stack direction="row" spacing={0.5} sx={{ px: 1, alignItems: 'center' }}>
      {['Pending', 'Shipped'].map((status, index) => (
        <Button
          key={status}
          size="small"
          autoFocus={hasFocus && index === 0}
          aria-pressed={status === value}
          variant={status === value ? 'contained' : 'text'}
          onClick={() => choose(status)}
          onKeyDown={(event) => {
            // The grid would end the edit on these keys, before the buttons could use them.
            if (event.key === 'Enter' || event.key === 'Tab')
              event.stopPropagation();
          }}
        >
          {status}
        </Button>
      ))}
    </Stack>
  );
}

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  {
    field: 'status',
    headerName: 'Status',
    width: 190,
    editable: true,
    renderEditCell: (params) => <StatusSelect {...params} />,
  },
];

const rows = orders.filter(
  ({ status }) => status === 'Pending' || status === 'Shipped',
);

export default function StatusEditor() {
  return (
    <div style={{ height: 372, width: '100%' }}>
      <DataGrid aria-label="Orders" columns={columns} rows={rows} />
    </div>
  );
}
