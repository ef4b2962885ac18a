import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateRangeCalendar } from '@mui/x-date-pickers-pro/DateRangeCalendar';
import type { DateRange } from '@mui/x-date-pickers-pro/models';

function countWeekdays([from, to]: DateRange<Dayjs>) {
  if (!from || !to) return 0;
  const days = Array.from({ length: to.diff(from, 'day') + 1 }, (_, index) =>
    from.add(index, 'day').day(),
  );
  return days.filter((day) => day !== 0 && day !== 6).length;
}

export default function LeaveRequest() {
  const [leave, setLeave] = React.useState<DateRange<Dayjs>>([
    dayjs('2025-08-07'),
    dayjs('2025-08-19'),
  ]);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack sx={{ alignItems: 'center' }}>
        <Typography role="status">
          Working days off: {countWeekdays(leave)}
        </Typography>
        <DateRangeCalendar
          calendars={1}
          value={leave}
          onChange={setLeave}
          sx={{ position: 'relative' }}
        />
      </Stack>
    </LocalizationProvider>
  );
}
