import ListItemText from '@mui/material/ListItemText';
import MenuItem from '@mui/material/MenuItem';
import {
  DataGrid,
  GridColumnMenu,
  useGridApiContext,
  type GridColDef,
  type GridColumnMenuItemProps,
  type GridColumnMenuProps,
} from '@mui/x-data-grid';
import { employees, type Employee } from '../../_data/employees';

function FitItem({ colDef, onClick }: GridColumnMenuItemProps) {
  const apiRef = useGridApiContext();

  return (
    <MenuItem
      onClick={(event) => {
        onClick(event);
        void apiRef.current.autosizeColumns({
          columns: [colDef.field],
          includeOutliers: true,
        });
      }}
    >
      <ListItemText inset>Fit to content</ListItemText>
    </MenuItem>
  );
}

function ColumnMenu(props: GridColumnMenuProps) {
  return (
    <GridColumnMenu
      {...props}
      slots={{ columnMenuFilterItem: null, fitItem: FitItem }}
      slotProps={{ fitItem: { displayOrder: 25 } }}
    />
  );
}

const columns: GridColDef<Employee>[] = [
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  { field: 'role', headerName: 'Role', width: 170 },
  { field: 'team', headerName: 'Team', width: 130 },
];

export default function CustomMenu() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Employees"
        rows={employees}
        columns={columns}
        slots={{ columnMenu: ColumnMenu }}
        hideFooter
      />
    </div>
  );
}
