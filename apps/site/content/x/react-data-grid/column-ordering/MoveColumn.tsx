import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import {
  DataGridPro,
  useGridApiRef,
  type GridColDef,
} from '@mui/x-data-grid-pro';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  { field: 'status', headerName: 'Status', width: 130 },
];

export default function MoveColumn() {
  const apiRef = useGridApiRef();
  const moveStatus = (index: number) =>
    apiRef.current?.setColumnIndex('status', index);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" spacing={1}>
        <Button onClick={() => moveStatus(0)}>Status first</Button>
        <Button onClick={() => moveStatus(2)}>Status last</Button>
      </Stack>
      <div style={{ height: 320 }}>
        <DataGridPro
          aria-label="Orders"
          rows={orders}
          columns={columns}
          apiRef={apiRef}
          hideFooter
        />
      </div>
    </Stack>
  );
}
