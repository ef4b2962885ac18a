import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';

export default function Reminder() {
  const [time, setTime] = React.useState<Dayjs | null>(
    dayjs('2025-06-18T08:15'),
  );
  const stored = time?.isValid() ? time.format('HH:mm') : 'nothing';

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <TimePicker
        label="Daily reminder"
        value={time}
        onChange={setTime}
        slotProps={{ textField: { helperText: `Stored as ${stored}` } }}
      />
    </LocalizationProvider>
  );
}
