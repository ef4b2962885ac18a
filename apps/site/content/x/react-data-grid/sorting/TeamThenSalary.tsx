import { DataGridPro, type GridColDef } from '@mui/x-data-grid-pro';
import { employees, type Employee } from '../../_data/employees';
import { formatUsd } from '../../_data/format';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  { field: 'team', headerName: 'Team', width: 130 },
  {
    field: 'salary',
    headerName: 'Salary',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

export default function TeamThenSalary() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGridPro
        aria-label="Employees"
        rows={employees}
        columns={columns}
        initialState={{
          sorting: {
            sortModel: [
              { field: 'team', sort: 'asc' },
              { field: 'salary', sort: 'desc' },
            ],
          },
        }}
        hideFooter
      />
    </div>
  );
}
