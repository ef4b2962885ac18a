import {
  DataGrid,
  type GridColDef,
  type GridColumnGroupingModel,
} from '@mui/x-data-grid';
import { employees, type Employee } from '../../_data/employees';
import { formatDate, formatUsd } from '../../_data/format';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  { field: 'role', headerName: 'Role', width: 170 },
  { field: 'team', headerName: 'Team', width: 130 },
  {
    field: 'hiredAt',
    headerName: 'Hired',
    type: 'date',
    width: 130,
    valueFormatter: formatDate,
  },
  {
    field: 'salary',
    headerName: 'Salary',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const groups: GridColumnGroupingModel = [
  {
    groupId: 'position',
    headerName: 'Position',
    children: [{ field: 'role' }, { field: 'team' }],
  },
  {
    groupId: 'contract',
    headerName: 'Contract',
    children: [{ field: 'hiredAt' }, { field: 'salary' }],
  },
];

export default function GroupedHeaders() {
  return (
    <div style={{ height: 360, width: '100%' }}>
      <DataGrid
        aria-label="Employees"
        rows={employees}
        columns={columns}
        columnGroupingModel={groups}
        showColumnVerticalBorder
        hideFooter
      />
    </div>
  );
}
