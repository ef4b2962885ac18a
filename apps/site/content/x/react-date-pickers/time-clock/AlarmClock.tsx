import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimeClock } from '@mui/x-date-pickers/TimeClock';

export default function AlarmClock() {
  const [time, setTime] = React.useState<Dayjs | null>(
    dayjs('2025-06-18T06:45'),
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack sx={{ alignItems: 'center' }}>
        <Typography role="status" variant="h4" component="p">
          {time?.format('h:mm A')}
        </Typography>
        <TimeClock
          value={time}
          onChange={setTime}
          ampmInClock
          showViewSwitcher
        />
      </Stack>
    </LocalizationProvider>
  );
}
