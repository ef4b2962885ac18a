import {
  DataGridPro,
  GridFooterContainer,
  gridRenderContextSelector,
  useGridApiContext,
  useGridSelector,
  type GridColDef,
} from '@mui/x-data-grid-pro';
import * as React from 'react';
import { formatNumber, formatUsd } from '../../_data/format';
import { createOrders, type Order } from '../../_data/orders';

function RenderedRange() {
  const apiRef = useGridApiContext();
  const { firstRowIndex, lastRowIndex } = useGridSelector(
    apiRef,
    gridRenderContextSelector,
  );

  return (
    <GridFooterContainer sx={{ px: 2 }}>
      Rendering rows {formatNumber(firstRowIndex + 1)} to{' '}
      {formatNumber(lastRowIndex)}
    </GridFooterContainer>
  );
}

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

export default function ManyRows() {
  const [rows] = React.useState(() => createOrders(20_000));

  return (
    <div style={{ height: 372, width: '100%' }}>
      <DataGridPro
        aria-label="Orders"
        columns={columns}
        rows={rows}
        slots={{ footer: RenderedRange }}
      />
    </div>
  );
}
