import * as React from 'react';
import MenuItem from '@mui/material/MenuItem';
import Stack from '@mui/material/Stack';
import { useTheme } from '@mui/material/styles';
import TextField from '@mui/material/TextField';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import {
  DataGridPro,
  type GridCellParams,
  type GridValidRowModel,
} from '@mui/x-data-grid-pro';
import { createColumns, Mark } from './columns';
import {
  createPeople,
  kinds,
  toKey,
  workingDays,
  YEAR,
  type Kind,
} from './leave';

const monthName = new Intl.DateTimeFormat('en-US', {
  month: 'long',
  year: 'numeric',
});
const months = Array.from({ length: 12 }, (_, month) =>
  monthName.format(new Date(YEAR, month)),
);

export default function TimeOffCalendar() {
  const [people, setPeople] = React.useState(createPeople);
  const [month, setMonth] = React.useState(6);
  const [kind, setKind] = React.useState<Kind>('Vacation');
  const start = useTheme().direction === 'rtl' ? 'right' : 'left';

  const { columns, weeks } = React.useMemo(() => createColumns(month), [month]);

  const pinnedRows = React.useMemo(() => {
    const counts = workingDays(month)
      .map(toKey)
      .map((day) => [day, people.filter(({ leave }) => !leave[day]).length]);
    return {
      bottom: [
        { id: 'present', name: 'At work', present: Object.fromEntries(counts) },
      ],
    };
  }, [month, people]);

  function toggle({ id, field, value }: GridCellParams) {
    if (field === 'name') return;
    const next = value === kind ? undefined : kind;
    setPeople((all) =>
      all.map((person) =>
        person.id === id
          ? { ...person, leave: { ...person.leave, [field]: next } }
          : person,
      ),
    );
  }

  return (
    <Stack spacing={1.5} sx={{ width: '100%', pt: 1 }}>
      <Stack
        direction="row"
        sx={{ flexWrap: 'wrap', justifyContent: 'space-between', gap: 1.5 }}
      >
        <TextField
          select
          label="Month"
          size="small"
          value={month}
          onChange={(event) => setMonth(Number(event.target.value))}
          sx={{ width: 180 }}
        >
          {months.map((name, index) => (
            <MenuItem key={name} value={index}>
              {name}
            </MenuItem>
          ))}
        </TextField>
        <ToggleButtonGroup
          aria-label="Kind of leave"
          size="small"
          exclusive
          value={kind}
          onChange={(_event, next: Kind | null) => setKind(next ?? kind)}
        >
          {(Object.keys(kinds) as Kind[]).map((name) => (
            <ToggleButton
              key={name}
              value={name}
              sx={{ gap: 0.75, py: 0.75, textTransform: 'none' }}
            >
              <span aria-hidden>
                <Mark kind={name} />
              </span>
              {name}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </Stack>
      <div style={{ height: 572 }}>
        <DataGridPro<GridValidRowModel>
          aria-label={`Time off in ${months[month]}`}
          rows={people}
          columns={columns}
          columnGroupingModel={weeks}
          pinnedRows={pinnedRows}
          pinnedColumns={{ [start]: ['name'] }}
          onCellClick={toggle}
          onCellKeyDown={(cell, { key }) => key === 'Enter' && toggle(cell)}
          rowHeight={36}
          columnHeaderHeight={48}
          columnGroupHeaderHeight={32}
          rowSelection={false}
          showCellVerticalBorder
          showColumnVerticalBorder
          disableColumnMenu
          disableColumnSorting
          disableColumnResize
          disableColumnReorder
          hideFooter
          sx={{
            '& .day, & .count': { px: 0 },
            '& .MuiDataGrid-cell.day': { cursor: 'pointer' },
            '& .count:has(strong)': { color: 'error.main' },
          }}
        />
      </div>
    </Stack>
  );
}
