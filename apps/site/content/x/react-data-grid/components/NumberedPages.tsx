import Pagination from '@mui/material/Pagination';
import {
  DataGrid,
  gridPageCountSelector,
  gridPageSelector,
  useGridApiContext,
  useGridSelector,
} from '@mui/x-data-grid';
import { orders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

function PageNumbers() {
  const apiRef = useGridApiContext();
  const page = useGridSelector(apiRef, gridPageSelector);
  const count = useGridSelector(apiRef, gridPageCountSelector);

  // The grid counts pages from 0, and Pagination from 1.
  return (
    <Pagination
      aria-label="Pages of orders"
      size="small"
      count={count}
      page={page + 1}
      onChange={(_event, next) => apiRef.current.setPage(next - 1)}
      sx={{ mx: 1 }}
    />
  );
}

export default function NumberedPages() {
  return (
    <div style={{ height: 372, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        rows={orders}
        columns={orderColumns}
        slots={{ pagination: PageNumbers }}
        pageSizeOptions={[5]}
        initialState={{ pagination: { paginationModel: { pageSize: 5 } } }}
        hideFooterSelectedRowCount
      />
    </div>
  );
}
