import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MultiSectionDigitalClock } from '@mui/x-date-pickers/MultiSectionDigitalClock';

export default function DepartureColumns() {
  const [time, setTime] = React.useState<Dayjs | null>(
    dayjs('2025-06-18T07:10'),
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={1} sx={{ alignItems: 'center' }}>
        <Typography role="status">Leave at {time?.format('HH:mm')}</Typography>
        <MultiSectionDigitalClock
          ampm={false}
          timeSteps={{ minutes: 10 }}
          value={time}
          onChange={setTime}
          sx={{ width: 'auto' }}
        />
      </Stack>
    </LocalizationProvider>
  );
}
