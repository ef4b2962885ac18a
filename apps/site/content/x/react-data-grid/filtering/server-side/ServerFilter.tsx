import {
  DataGrid,
  getGridStringOperators,
  type GridColDef,
  type GridFilterModel,
} from '@mui/x-data-grid';
import * as React from 'react';
import { orders, type Order } from '../../../_data/orders';

const filterOperators = getGridStringOperators().filter(
  ({ value }) => value === 'contains',
);

const columns: GridColDef<Order>[] = [
  {
    field: 'customer',
    headerName: 'Customer',
    flex: 1,
    minWidth: 130,
    filterOperators,
  },
  { field: 'country', headerName: 'Country', width: 130, filterOperators },
];

async function fakeSearch({ items: [item] }: GridFilterModel) {
  await new Promise((resolve) => setTimeout(resolve, 400));
  const field = item?.field === 'country' ? 'country' : 'customer';
  const text = String(item?.value ?? '').toLowerCase();
  return orders.filter((order) => order[field].toLowerCase().includes(text));
}

export default function ServerFilter() {
  const [model, setModel] = React.useState<GridFilterModel>({ items: [] });
  const [result, setResult] = React.useState<{
    model: GridFilterModel;
    rows: Order[];
  }>();

  React.useEffect(() => {
    let current = true;
    void fakeSearch(model).then((rows) => {
      if (current) setResult({ model, rows });
    });
    return () => {
      current = false;
    };
  }, [model]);

  return (
    <div style={{ height: 424, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        columns={columns}
        rows={result?.rows}
        loading={result?.model !== model}
        filterMode="server"
        filterModel={model}
        onFilterModelChange={setModel}
        showToolbar
        slotProps={{ toolbar: { showQuickFilter: false } }}
      />
    </div>
  );
}
