import { DataGridPremium, type GridDataSource } from '@mui/x-data-grid-premium';
import { fetchLevel } from '../fakeGroups';
import { columns } from '../serverColumns';

const functions = {
  sum: { columnTypes: ['number'] },
  avg: { columnTypes: ['number'] },
  max: { columnTypes: ['number'] },
};

const dataSource: GridDataSource = {
  getRows: fetchLevel,
  getAggregatedValue: (row, field) => row.aggregates?.[field],
};

export default function RemoteTotal() {
  return (
    <div style={{ height: 476, width: '100%' }}>
      <DataGridPremium
        label="Orders (fake server)"
        columns={columns}
        dataSource={dataSource}
        aggregationFunctions={functions}
        pagination
        pageSizeOptions={[5]}
        showToolbar
        disableRowGrouping
        disablePivoting
        initialState={{
          aggregation: { model: { total: 'sum' } },
          pagination: { paginationModel: { pageSize: 5 }, rowCount: 0 },
        }}
      />
    </div>
  );
}
