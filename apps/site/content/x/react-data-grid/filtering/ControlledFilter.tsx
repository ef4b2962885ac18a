import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import {
  DataGrid,
  type GridColDef,
  type GridFilterModel,
} from '@mui/x-data-grid';
import * as React from 'react';
import { employees, type Employee } from '../../_data/employees';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  { field: 'remote', headerName: 'Remote', type: 'boolean', width: 120 },
];

export default function ControlledFilter() {
  const [model, setModel] = React.useState<GridFilterModel>({ items: [] });
  const remoteOnly = model.items.some(
    ({ field, value }) => field === 'remote' && value === true,
  );

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <FormControlLabel
        label="Remote staff only"
        control={
          <Switch
            checked={remoteOnly}
            onChange={(_event, checked) =>
              setModel({
                items: checked
                  ? [{ field: 'remote', operator: 'is', value: true }]
                  : [],
              })
            }
          />
        }
      />
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Employees"
          rows={employees}
          columns={columns}
          filterModel={model}
          onFilterModelChange={setModel}
          hideFooter
        />
      </div>
    </Stack>
  );
}
