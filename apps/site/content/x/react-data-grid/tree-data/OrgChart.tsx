import {
  DataGridPro,
  type GridColDef,
  type GridGroupingColDefOverride,
} from '@mui/x-data-grid-pro';
import { employees, type Employee } from '../../_data/employees';

const byId = new Map(employees.map((person) => [person.id, person]));

function getPath({ id, managerId }: Employee): string[] {
  const manager = managerId === null ? undefined : byId.get(managerId);
  return [...(manager ? getPath(manager) : []), String(id)];
}

const columns: GridColDef<Employee>[] = [
  { field: 'role', headerName: 'Role', flex: 1, minWidth: 160 },
  { field: 'remote', headerName: 'Remote', type: 'boolean' },
];

const groupingColDef: GridGroupingColDefOverride<Employee> = {
  headerName: 'Name',
  width: 240,
  hideDescendantCount: true,
  valueGetter: (_value, row) => row.name,
};

export default function OrgChart() {
  return (
    <div style={{ height: 440, width: '100%' }}>
      <DataGridPro
        label="Who reports to whom"
        rows={employees}
        columns={columns}
        treeData
        getTreeDataPath={getPath}
        groupingColDef={groupingColDef}
        defaultGroupingExpansionDepth={-1}
        rowHeight={40}
        showToolbar
        hideFooter
      />
    </div>
  );
}
