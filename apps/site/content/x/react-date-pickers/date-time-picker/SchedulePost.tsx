import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const draft = dayjs('2025-06-18T09:00');

export default function SchedulePost() {
  const [scheduled, setScheduled] = React.useState<Dayjs | null>(draft);
  const helperText = scheduled
    ? `Goes out ${scheduled.format('ddd, MMM D [at] h:mm A')}`
    : 'Not scheduled';

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimePicker
        label="Publish"
        defaultValue={draft}
        onAccept={setScheduled}
        slotProps={{ textField: { helperText } }}
      />
    </LocalizationProvider>
  );
}
