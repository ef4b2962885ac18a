import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { DataGrid, useGridApiRef, type GridColDef } from '@mui/x-data-grid';
import { employees, type Employee } from '../../_data/employees';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', width: 80 },
  { field: 'role', headerName: 'Role', width: 80 },
  { field: 'team', headerName: 'Team', width: 80 },
];

export default function FitToContent() {
  const apiRef = useGridApiRef();
  const fit = (expand: boolean) =>
    apiRef.current?.autosizeColumns({ includeOutliers: true, expand });

  return (
    <Stack spacing={1} sx={{ width: '100%' }}>
      <Stack direction="row" spacing={1}>
        <Button onClick={() => fit(false)}>Fit content</Button>
        <Button onClick={() => fit(true)}>Fit and fill</Button>
      </Stack>
      <div style={{ height: 320 }}>
        <DataGrid
          aria-label="Employees"
          rows={employees}
          columns={columns}
          apiRef={apiRef}
          hideFooter
        />
      </div>
    </Stack>
  );
}
