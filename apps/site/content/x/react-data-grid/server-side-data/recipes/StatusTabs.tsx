import * as React from 'react';
import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { DataGrid, type GridDataSource } from '@mui/x-data-grid';
import { orders, statuses } from '../../../_data/orders';
import { fetchOrders } from '../fakeServer';
import { columns } from '../serverColumns';

export default function StatusTabs() {
  const [status, setStatus] = React.useState('Pending');
  const [page, setPage] = React.useState({ page: 0, pageSize: 5 });

  const dataSource = React.useMemo<GridDataSource>(() => {
    const table = orders.filter((order) => order.status === status);
    return { getRows: (params) => fetchOrders(params, table) };
  }, [status]);

  function changeStatus(_event: React.SyntheticEvent, next: string) {
    setStatus(next);
    setPage({ ...page, page: 0 });
  }

  return (
    <Stack spacing={1} sx={{ height: 428, width: '100%' }}>
      <Tabs
        aria-label="Order status"
        variant="scrollable"
        value={status}
        onChange={changeStatus}
      >
        {statuses.map((name) => (
          <Tab key={name} value={name} label={name} />
        ))}
      </Tabs>
      <DataGrid
        aria-label={`${status} orders (fake server)`}
        columns={columns}
        dataSource={dataSource}
        paginationModel={page}
        onPaginationModelChange={setPage}
        pageSizeOptions={[5]}
        initialState={{ pagination: { rowCount: 0 } }}
      />
    </Stack>
  );
}
