import {
  DataGrid,
  type GridColDef,
  type GridPaginationModel,
} from '@mui/x-data-grid';
import * as React from 'react';
import { formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'id', headerName: 'Order', width: 100 },
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

async function fakeFetch({ page, pageSize }: GridPaginationModel) {
  await new Promise((resolve) => setTimeout(resolve, 400));
  return {
    rows: orders.slice(page * pageSize, (page + 1) * pageSize),
    total: orders.length,
  };
}

export default function ServerPages() {
  const [model, setModel] = React.useState({ page: 0, pageSize: 5 });
  const [result, setResult] = React.useState<{
    model: GridPaginationModel;
    rows: Order[];
    total: number;
  }>();

  React.useEffect(() => {
    let current = true;
    void fakeFetch(model).then((answer) => {
      if (current) setResult({ model, ...answer });
    });
    return () => {
      current = false;
    };
  }, [model]);

  return (
    <div style={{ height: 372, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        columns={columns}
        rows={result?.rows}
        rowCount={result?.total ?? 0}
        loading={result?.model !== model}
        paginationMode="server"
        paginationModel={model}
        onPaginationModelChange={setModel}
        pageSizeOptions={[5]}
        disableColumnSorting
        disableColumnFilter
      />
    </div>
  );
}
