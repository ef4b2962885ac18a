import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import {
  DataGridPremium,
  useGridApiRef,
  useKeepGroupedColumnsHidden,
  type GridDataSource,
} from '@mui/x-data-grid-premium';
import { fetchLevel } from '../fakeGroups';
import { columns } from '../serverColumns';

const groupingColDef = { width: 240, filterable: false, sortable: false };

export default function RemoteGroups() {
  const apiRef = useGridApiRef();
  const [request, setRequest] = React.useState('');

  const dataSource = React.useMemo<GridDataSource>(
    () => ({
      getRows(params) {
        const { groupFields, groupKeys } = params;
        setRequest(JSON.stringify({ groupFields, groupKeys }));
        return fetchLevel(params);
      },
      getGroupKey: (row) => row.groupKey ?? String(row.id),
      getChildrenCount: (row) => row.childCount ?? 0,
    }),
    [],
  );

  const initialState = useKeepGroupedColumnsHidden({
    apiRef,
    initialState: {
      rowGrouping: { model: ['country', 'product'] },
      pagination: { rowCount: 0 },
    },
  });

  return (
    <Stack spacing={1} sx={{ height: 460, width: '100%' }}>
      <DataGridPremium
        aria-label="Grouped orders (fake server)"
        apiRef={apiRef}
        columns={columns}
        dataSource={dataSource}
        groupingColDef={groupingColDef}
        initialState={initialState}
        pagination
        disableAggregation
      />
      <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
        Last request: {request}
      </Typography>
    </Stack>
  );
}
