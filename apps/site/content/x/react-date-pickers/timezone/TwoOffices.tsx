import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

dayjs.extend(utc);
dayjs.extend(timezone);

export default function TwoOffices() {
  const [value, onChange] = React.useState<Dayjs | null>(
    dayjs.utc('2025-06-18T23:00'),
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2}>
        <DateTimePicker
          label="Call in Denver"
          timezone="America/Denver"
          value={value}
          onChange={onChange}
        />
        <DateTimePicker
          label="Call in Tokyo"
          timezone="Asia/Tokyo"
          value={value}
          onChange={onChange}
        />
      </Stack>
    </LocalizationProvider>
  );
}
