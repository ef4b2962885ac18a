import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { DateRange } from '@mui/x-date-pickers-pro/models';
import { TimeRangePicker } from '@mui/x-date-pickers-pro/TimeRangePicker';

export default function MeetingLength() {
  const [range, setRange] = React.useState<DateRange<Dayjs>>([
    dayjs('2025-06-18T10:00'),
    dayjs('2025-06-18T10:45'),
  ]);
  const [from, to] = range;
  const minutes = from && to ? to.diff(from, 'minute') : 0;

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <TimeRangePicker
        label="Meeting"
        value={range}
        onChange={setRange}
        slotProps={{
          textField: {
            helperText:
              minutes > 0 ? `${minutes} minutes` : 'Choose both times',
          },
        }}
      />
    </LocalizationProvider>
  );
}
