import * as React from 'react';
import dayjs from 'dayjs';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MonthCalendar } from '@mui/x-date-pickers/MonthCalendar';
import { YearCalendar } from '@mui/x-date-pickers/YearCalendar';

const limits = { minDate: dayjs('2020-01-01'), maxDate: dayjs('2025-06-30') };

export default function ReportPeriod() {
  const [period, setPeriod] = React.useState(dayjs('2025-03-01'));

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2} sx={{ alignItems: 'center' }}>
        <Typography role="status">
          Report for {period.format('MMMM YYYY')}
        </Typography>
        <YearCalendar
          {...limits}
          value={period}
          onChange={setPeriod}
          yearsOrder="desc"
        />
        <MonthCalendar
          {...limits}
          value={period}
          onChange={setPeriod}
          monthsPerRow={4}
        />
      </Stack>
    </LocalizationProvider>
  );
}
