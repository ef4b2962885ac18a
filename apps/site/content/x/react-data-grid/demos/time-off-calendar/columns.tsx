import Box from '@mui/material/Box';
import { alpha } from '@mui/material/styles';
import type { GridColDef, GridColumnGroup } from '@mui/x-data-grid-pro';
import { kinds, toKey, workingDays, type Kind } from './leave';

const MINIMUM_STAFF = 9;

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' }).format;
const weekday = format({ weekday: 'short' });
const monthAndDay = format({ month: 'short', day: 'numeric' });

export function Mark({ kind }: { kind: Kind }) {
  return (
    <Box
      component="span"
      role="img"
      aria-label={kind}
      sx={({ palette }) => ({
        display: 'grid',
        placeItems: 'center',
        width: 26,
        height: 26,
        borderRadius: 1.5,
        fontSize: 12,
        fontWeight: 700,
        lineHeight: 1,
        color: 'text.primary',
        bgcolor: alpha(palette[kinds[kind]].main, 0.3),
      })}
    >
      {kind[0]}
    </Box>
  );
}

function dayColumn(date: Date): GridColDef {
  const field = toKey(date);
  return {
    field,
    headerName: monthAndDay(date),
    width: 42,
    minWidth: 42,
    align: 'center',
    headerAlign: 'center',
    display: 'flex',
    headerClassName: 'day',
    cellClassName: ({ row }) => (row.present ? 'count' : 'day'),
    valueGetter: (_value, row) => (row.present ?? row.leave)[field],
    renderHeader: () => (
      <Box sx={{ textAlign: 'center', lineHeight: 1.3 }}>
        <Box sx={{ fontSize: 11, color: 'text.secondary' }}>
          {weekday(date)}
        </Box>
        {date.getUTCDate()}
      </Box>
    ),
    renderCell: ({ value }) => {
      if (typeof value !== 'number') return value && <Mark kind={value} />;
      return value < MINIMUM_STAFF ? <strong>{value}!</strong> : value;
    },
  };
}

export function createColumns(month: number) {
  const days = workingDays(month);

  const weeks: GridColumnGroup[] = [];
  for (const date of days) {
    if (weeks.length === 0 || date.getUTCDay() === 1) {
      weeks.push({
        groupId: `week-${toKey(date)}`,
        headerName: monthAndDay(date),
        children: [],
      });
    }
    weeks.at(-1)?.children.push({ field: toKey(date) });
  }

  const name: GridColDef = { field: 'name', headerName: 'Name', width: 124 };
  return { columns: [name, ...days.map(dayColumn)], weeks };
}
