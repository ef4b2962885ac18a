import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import {
  DataGrid,
  useGridApiRef,
  type GridColDef,
  type GridInitialState,
} from '@mui/x-data-grid';
import * as React from 'react';
import { employees, type Employee } from '../../_data/employees';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', width: 150 },
  { field: 'role', headerName: 'Role', width: 170 },
  { field: 'team', headerName: 'Team', width: 130 },
];

export default function SavedLayout() {
  const apiRef = useGridApiRef();
  const [saved, setSaved] = React.useState<GridInitialState>();
  const [visit, setVisit] = React.useState(0);

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" spacing={1}>
        <Button
          onClick={() =>
            setSaved({ columns: apiRef.current?.exportState().columns })
          }
        >
          Save layout
        </Button>
        <Button disabled={!saved} onClick={() => setVisit(visit + 1)}>
          Remount
        </Button>
      </Stack>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Employees"
          rows={employees}
          columns={columns}
          key={visit}
          apiRef={apiRef}
          initialState={saved}
          hideFooter
        />
      </div>
    </Stack>
  );
}
