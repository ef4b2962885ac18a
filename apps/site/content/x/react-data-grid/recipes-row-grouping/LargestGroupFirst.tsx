import { DataGridPremium, type GridColDef } from '@mui/x-data-grid-premium';
import { orders } from '../../_data/orders';

const columns: GridColDef[] = [
  { field: 'country', headerName: 'Country' },
  { field: 'customer', headerName: 'Orders', flex: 1, minWidth: 130 },
];

const groupingColDef = { hideDescendantCount: true };

export default function LargestGroupFirst() {
  return (
    <div style={{ height: 350, width: '100%' }}>
      <DataGridPremium
        aria-label="Countries by number of orders"
        rows={orders}
        columns={columns}
        groupingColDef={groupingColDef}
        rowHeight={40}
        hideFooter
        initialState={{
          rowGrouping: { model: ['country'] },
          aggregation: { model: { customer: 'size' } },
          sorting: { sortModel: [{ field: 'customer', sort: 'desc' }] },
          columns: { columnVisibilityModel: { country: false } },
        }}
      />
    </div>
  );
}
