import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import {
  DataGrid,
  gridExpandedSortedRowIdsSelector,
  useGridApiRef,
} from '@mui/x-data-grid';
import { createOrders, type Order } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

const rows = createOrders(100);

export default function FindNextRefund() {
  const apiRef = useGridApiRef();

  function findNext() {
    const api = apiRef.current;
    if (!api) return;

    const ids = gridExpandedSortedRowIdsSelector(apiRef);
    const current = ids.findIndex((id) => api.isRowSelected(id));
    const refunds = ids
      .map((id, rowIndex) => ({ id, rowIndex }))
      .filter(({ id }) => api.getRow<Order>(id)?.status === 'Refunded');
    const next =
      refunds.find(({ rowIndex }) => rowIndex > current) ?? refunds[0];
    if (!next) return;

    api.scrollToIndexes({ rowIndex: next.rowIndex });
    api.selectRow(next.id, true, true);
  }

  return (
    <Stack spacing={1} sx={{ height: 380, width: '100%' }}>
      <Button onClick={findNext} sx={{ alignSelf: 'start' }}>
        Find the next refund
      </Button>
      <DataGrid
        aria-label="Orders"
        apiRef={apiRef}
        rows={rows}
        columns={orderColumns}
        hideFooter
      />
    </Stack>
  );
}
