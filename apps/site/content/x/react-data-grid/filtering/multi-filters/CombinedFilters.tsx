import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import {
  DataGridPro,
  GridLogicOperator,
  type GridColDef,
  type GridFilterModel,
} from '@mui/x-data-grid-pro';
import * as React from 'react';
import { formatUsd } from '../../../_data/format';
import { orders, type Order } from '../../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

export default function CombinedFilters() {
  const [model, setModel] = React.useState<GridFilterModel>({
    logicOperator: GridLogicOperator.And,
    items: [
      { id: 1, field: 'country', operator: 'equals', value: 'Canada' },
      { id: 2, field: 'total', operator: '>', value: 500 },
    ],
  });

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <FormControlLabel
        label="Match any condition"
        control={
          <Switch
            checked={model.logicOperator === GridLogicOperator.Or}
            onChange={(_event, any) =>
              setModel({
                ...model,
                logicOperator: any
                  ? GridLogicOperator.Or
                  : GridLogicOperator.And,
              })
            }
          />
        }
      />
      <div style={{ height: 400 }}>
        <DataGridPro
          aria-label="Orders"
          rows={orders}
          columns={columns}
          filterModel={model}
          onFilterModelChange={setModel}
          showToolbar
        />
      </div>
    </Stack>
  );
}
