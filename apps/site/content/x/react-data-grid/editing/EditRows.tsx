import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { employees, teams, type Employee } from '../../_data/employees';
import { formatUsd } from '../../_data/format';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130, editable: true },
  {
    field: 'team',
    headerName: 'Team',
    width: 130,
    type: 'singleSelect',
    valueOptions: [...teams],
    editable: true,
  },
  {
    field: 'salary',
    headerName: 'Salary',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
    editable: true,
  },
];

export default function EditRows() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Employees"
        rows={employees}
        columns={columns}
        editMode="row"
        isCellEditable={({ row, field }) =>
          field === 'name' || row.managerId !== null
        }
        hideFooter
      />
    </div>
  );
}
