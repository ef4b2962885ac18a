import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import {
  DataGridPro,
  GRID_DETAIL_PANEL_TOGGLE_COL_DEF,
  type GridColDef,
  type GridRowId,
  type GridRowParams,
} from '@mui/x-data-grid-pro';
import * as React from 'react';
import { employees, type Employee } from '../../_data/employees';

const columns: GridColDef<Employee>[] = [
  {
    ...GRID_DETAIL_PANEL_TOGGLE_COL_DEF,
    width: 70,
    renderHeader: () => 'Details',
  },
  { field: 'name', headerName: 'Name', flex: 1, minWidth: 130 },
  { field: 'team', headerName: 'Team', width: 130 },
];

function getReports({ row }: GridRowParams<Employee>) {
  const reports = employees.filter(({ managerId }) => managerId === row.id);
  if (reports.length === 0) return null;

  return (
    <Stack
      direction="row"
      sx={{
        p: 2,
        gap: 1,
        flexWrap: 'wrap',
        alignItems: 'center',
        maxWidth: 'calc(100cqw - 32px)',
      }}
    >
      Manages
      {reports.map(({ id, name }) => (
        <Chip key={id} label={name} />
      ))}
    </Stack>
  );
}

const getHeight = () => 'auto' as const;

export default function OnePanel() {
  const [open, setOpen] = React.useState(new Set<GridRowId>([2]));

  return (
    <div style={{ height: 380, width: '100%', containerType: 'inline-size' }}>
      <DataGridPro
        aria-label="Employees"
        rows={employees}
        columns={columns}
        getDetailPanelContent={getReports}
        getDetailPanelHeight={getHeight}
        detailPanelExpandedRowIds={open}
        onDetailPanelExpandedRowIdsChange={(ids) =>
          setOpen(new Set([...ids].slice(-1)))
        }
        hideFooter
      />
    </div>
  );
}
