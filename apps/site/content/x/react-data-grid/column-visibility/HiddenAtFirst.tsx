import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { employees, type Employee } from '../../_data/employees';
import { formatDate, formatUsd } from '../../_data/format';

const columns: GridColDef<Employee>[] = [
  {
    field: 'name',
    headerName: 'Name',
    flex: 1,
    minWidth: 130,
    hideable: false,
  },
  { field: 'role', headerName: 'Role', width: 170 },
  { field: 'team', headerName: 'Team', width: 130 },
  {
    field: 'salary',
    headerName: 'Salary',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
  {
    field: 'hiredAt',
    headerName: 'Hired',
    type: 'date',
    width: 130,
    valueFormatter: formatDate,
  },
];

export default function HiddenAtFirst() {
  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGrid
        aria-label="Employees"
        rows={employees}
        columns={columns}
        showToolbar
        initialState={{
          columns: { columnVisibilityModel: { salary: false, hiredAt: false } },
        }}
        hideFooter
      />
    </div>
  );
}
