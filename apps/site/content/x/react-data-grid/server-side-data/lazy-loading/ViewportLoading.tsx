import { DataGridPro, type GridDataSource } from '@mui/x-data-grid-pro';
import { fetchOrders } from '../fakeServer';
import { columns } from '../serverColumns';

const dataSource: GridDataSource = { getRows: (params) => fetchOrders(params) };

export default function ViewportLoading() {
  return (
    <div style={{ height: 400, width: '100%' }}>
      <DataGridPro
        aria-label="All orders (fake server)"
        columns={columns}
        dataSource={dataSource}
        lazyLoading
        initialState={{ pagination: { paginationModel: { pageSize: 25 } } }}
      />
    </div>
  );
}
