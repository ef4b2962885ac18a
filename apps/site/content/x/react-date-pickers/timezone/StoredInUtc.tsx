import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimeField } from '@mui/x-date-pickers/DateTimeField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

dayjs.extend(utc);
dayjs.extend(timezone);

export default function StoredInUtc() {
  const [value, setValue] = React.useState<Dayjs | null>(
    dayjs.utc('2025-06-18T07:00'),
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimeField
        label="Sale starts, Oslo time"
        timezone="Europe/Oslo"
        value={value}
        onChange={(next) => setValue(next && next.utc())}
        helperText={`Stored: ${value?.format() ?? 'null'}`}
      />
    </LocalizationProvider>
  );
}
