import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { employees, type Employee } from '../../_data/employees';

const columns: GridColDef<Employee>[] = [
  { field: 'team', headerName: 'Team', width: 130 },
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
];

export default function MergedTeams() {
  const [merged, setMerged] = React.useState(true);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <FormControlLabel
        label="Merge repeats"
        control={
          <Switch
            checked={merged}
            onChange={(_event, checked) => setMerged(checked)}
          />
        }
      />
      <div style={{ height: 370 }}>
        <DataGrid
          aria-label="Employees"
          rows={employees}
          columns={columns}
          rowSpanning={merged}
          showCellVerticalBorder
          disableRowSelectionOnClick
          hideFooter
        />
      </div>
    </Stack>
  );
}
