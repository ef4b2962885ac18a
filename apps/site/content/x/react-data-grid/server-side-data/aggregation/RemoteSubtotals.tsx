import { DataGridPremium, type GridDataSource } from '@mui/x-data-grid-premium';
import { fetchLevel } from '../fakeGroups';
import { columns } from '../serverColumns';

const functions = { sum: { columnTypes: ['number'] } };
const groupingColDef = { filterable: false, sortable: false };

const dataSource: GridDataSource = {
  getRows: fetchLevel,
  getGroupKey: (row) => row.groupKey ?? String(row.id),
  getChildrenCount: (row) => row.childCount ?? 0,
  getAggregatedValue: (row, field) => row?.aggregates?.[field],
};

export default function RemoteSubtotals() {
  return (
    <div style={{ height: 410, width: '100%' }}>
      <DataGridPremium
        aria-label="Revenue by country (fake server)"
        columns={columns}
        dataSource={dataSource}
        dataSourceCache={null}
        aggregationFunctions={functions}
        groupingColDef={groupingColDef}
        pagination
        rowHeight={42}
        initialState={{
          rowGrouping: { model: ['country'] },
          aggregation: { model: { total: 'sum' } },
          columns: { columnVisibilityModel: { country: false } },
          pagination: { rowCount: 0 },
        }}
      />
    </div>
  );
}
