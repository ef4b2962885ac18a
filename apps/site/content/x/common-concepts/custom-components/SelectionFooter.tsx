import Typography from '@mui/material/Typography';
import {
  DataGrid,
  GridFooterContainer,
  gridRowSelectionCountSelector,
  useGridApiContext,
  useGridSelector,
  type GridColDef,
} from '@mui/x-data-grid';
import { employees } from '../../_data/employees';

const columns: GridColDef[] = [
  { field: 'name', headerName: 'Name', flex: 1 },
  { field: 'team', headerName: 'Team', flex: 1 },
];

function InviteFooter() {
  const apiRef = useGridApiContext();
  const count = useGridSelector(apiRef, gridRowSelectionCountSelector);

  return (
    <GridFooterContainer sx={{ px: 2 }}>
      <Typography role="status" variant="body2">
        {count === 0
          ? 'Choose whom to invite.'
          : `Invitations to send: ${count}`}
      </Typography>
    </GridFooterContainer>
  );
}

export default function SelectionFooter() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Staff"
        rows={employees}
        columns={columns}
        checkboxSelection
        slots={{ footer: InviteFooter }}
      />
    </div>
  );
}
