import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  DataGridPro,
  GRID_DETAIL_PANEL_TOGGLE_COL_DEF,
  type GridColDef,
  type GridRowParams,
} from '@mui/x-data-grid-pro';
import { formatDate, formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  {
    ...GRID_DETAIL_PANEL_TOGGLE_COL_DEF,
    width: 70,
    renderHeader: () => 'Details',
  },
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

function getDetails({ row }: GridRowParams<Order>) {
  return (
    <Box sx={{ p: 2, bgcolor: 'action.hover' }}>
      <Typography variant="subtitle2" component="p">
        {row.quantity} × {row.product}
      </Typography>
      <Typography variant="body2" sx={{ maxWidth: 'calc(100cqw - 32px)' }}>
        Placed on {formatDate(row.placedAt)}, for delivery to {row.country}.
      </Typography>
    </Box>
  );
}

const getHeight = () => 'auto' as const;

export default function OrderDetails() {
  return (
    <div style={{ height: 380, width: '100%', containerType: 'inline-size' }}>
      <DataGridPro
        aria-label="Orders"
        rows={orders}
        columns={columns}
        getDetailPanelContent={getDetails}
        getDetailPanelHeight={getHeight}
        initialState={{ detailPanel: { expandedRowIds: new Set([1240]) } }}
        hideFooter
      />
    </div>
  );
}
