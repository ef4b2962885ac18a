import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { employees, teams, type Employee } from '../../_data/employees';
import { formatDate, formatUsd } from '../../_data/format';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  {
    field: 'team',
    headerName: 'Team',
    width: 130,
    type: 'singleSelect',
    valueOptions: [...teams],
  },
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
  { field: 'remote', headerName: 'Remote', type: 'boolean', width: 120 },
];

export default function ColumnTypes() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Employees"
        rows={employees}
        columns={columns}
        hideFooter
      />
    </div>
  );
}
