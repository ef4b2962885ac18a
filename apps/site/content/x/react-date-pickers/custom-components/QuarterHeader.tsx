import dayjs from 'dayjs';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { PickersCalendarHeaderProps } from '@mui/x-date-pickers/PickersCalendarHeader';

function Header({
  currentMonth,
  onMonthChange,
  labelId,
}: PickersCalendarHeaderProps) {
  const move = (months: number) =>
    onMonthChange(currentMonth.add(months, 'month'));
  const quarter = Math.floor(currentMonth.month() / 3) + 1;

  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        p: 1,
        '& button': { width: 36, height: 36, fontSize: 20 },
      }}
    >
      <IconButton aria-label="Previous quarter" onClick={() => move(-3)}>
        «
      </IconButton>
      <IconButton aria-label="Previous month" onClick={() => move(-1)}>
        ‹
      </IconButton>
      <Typography
        id={labelId}
        aria-live="polite"
        align="center"
        sx={{ flex: 1 }}
      >
        Q{quarter} · {currentMonth.format('MMM YYYY')}
      </Typography>
      <IconButton aria-label="Next month" onClick={() => move(1)}>
        ›
      </IconButton>
      <IconButton aria-label="Next quarter" onClick={() => move(3)}>
        »
      </IconButton>
    </Stack>
  );
}

export default function QuarterHeader() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateCalendar
        defaultValue={dayjs('2025-06-30')}
        slots={{ calendarHeader: Header }}
      />
    </LocalizationProvider>
  );
}
