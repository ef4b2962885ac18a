import { DataGrid, type GridDataSource } from '@mui/x-data-grid';
import { fetchOrders } from './fakeServer';
import { columns } from './serverColumns';

const dataSource: GridDataSource = { getRows: (params) => fetchOrders(params) };

export default function PagedOrders() {
  return (
    <div style={{ height: 424, width: '100%' }}>
      <DataGrid
        label="Orders (fake server)"
        columns={columns}
        dataSource={dataSource}
        showToolbar
        pageSizeOptions={[5, 25]}
        initialState={{
          pagination: { paginationModel: { pageSize: 5 }, rowCount: 0 },
        }}
      />
    </div>
  );
}
