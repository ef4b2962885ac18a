import Button from '@mui/material/Button';
import {
  DataGridPremium,
  PivotPanelTrigger,
  Toolbar,
  ToolbarButton,
  type GridPivotModel,
} from '@mui/x-data-grid-premium';
import { orders } from '../../../_data/orders';
import { orderColumns } from '../../sampleColumns';

const model: GridPivotModel = {
  rows: [{ field: 'product' }],
  columns: [{ field: 'status', sort: 'asc' }],
  values: [{ field: 'total', aggFunc: 'sum' }],
};

function PivotToolbar() {
  return (
    <Toolbar>
      <PivotPanelTrigger
        render={(props, { active }) => (
          <ToolbarButton
            {...props}
            color="primary"
            render={<Button size="small" />}
          >
            Pivot: {active ? 'on' : 'off'}
          </ToolbarButton>
        )}
      />
    </Toolbar>
  );
}

export default function PivotTrigger() {
  return (
    <div style={{ height: 520, width: '100%' }}>
      <DataGridPremium
        aria-label="Orders"
        rows={orders}
        columns={orderColumns}
        initialState={{ pivoting: { model } }}
        slots={{ toolbar: PivotToolbar }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
