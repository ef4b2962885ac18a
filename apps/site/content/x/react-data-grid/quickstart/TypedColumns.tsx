import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { employees, type Employee } from '../../_data/employees';
import { formatDate, formatUsd } from '../../_data/format';

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  {
    field: 'hiredAt',
    headerName: 'Hired',
    type: 'date',
    width: 130,
    valueFormatter: formatDate,
  },
  { field: 'remote', headerName: 'Remote', type: 'boolean', width: 120 },
  {
    field: 'monthlyPay',
    headerName: 'Monthly pay',
    type: 'number',
    width: 150,
    valueGetter: (_value, row) => row.salary / 12,
    valueFormatter: formatUsd,
  },
];

export default function TypedColumns() {
  return (
    <div style={{ height: 340, width: '100%' }}>
      <DataGrid
        aria-label="Employees"
        rows={employees}
        columns={columns}
        hideFooter
      />
    </div>
  );
}
