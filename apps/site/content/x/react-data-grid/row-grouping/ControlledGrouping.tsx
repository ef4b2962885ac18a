import * as React from 'react';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { DataGridPremium } from '@mui/x-data-grid-premium';
import { orders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

const groupingColDef = { width: 170 };

export default function ControlledGrouping() {
  const [model, setModel] = React.useState(['status', 'country']);

  return (
    <Stack spacing={1} sx={{ height: 420, width: '100%' }}>
      <ToggleButtonGroup
        aria-label="Group by"
        size="small"
        value={model}
        onChange={(_event, fields: string[]) => setModel(fields)}
      >
        <ToggleButton value="status">Status</ToggleButton>
        <ToggleButton value="country">Country</ToggleButton>
        <ToggleButton value="product">Product</ToggleButton>
      </ToggleButtonGroup>
      <DataGridPremium
        aria-label="Grouped orders"
        rows={orders}
        columns={orderColumns}
        rowGroupingModel={model}
        onRowGroupingModelChange={setModel}
        rowGroupingColumnMode="multiple"
        groupingColDef={groupingColDef}
        defaultGroupingExpansionDepth={1}
        hideFooter
      />
    </Stack>
  );
}
