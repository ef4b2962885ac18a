import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import * as React from 'react';
import { employees, type Employee } from '../../_data/employees';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  { field: 'team', headerName: 'Team', width: 130 },
];

export default function NamedGrid() {
  const titleId = React.useId();

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Typography id={titleId} variant="subtitle1" component="p">
        Staff directory
      </Typography>
      <div style={{ height: 320 }}>
        <DataGrid
          rows={employees}
          columns={columns}
          aria-labelledby={titleId}
          checkboxSelection
          hideFooter
        />
      </div>
    </Stack>
  );
}
