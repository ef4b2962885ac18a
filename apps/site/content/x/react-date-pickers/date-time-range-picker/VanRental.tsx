import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateTimeRangePicker } from '@mui/x-date-pickers-pro/DateTimeRangePicker';
import type { DateRange } from '@mui/x-date-pickers-pro/models';

export default function VanRental() {
  const [rental, setRental] = React.useState<DateRange<Dayjs>>([
    dayjs('2025-07-04T16:00'),
    dayjs('2025-07-06T10:00'),
  ]);
  const [from, to] = rental;
  const hours = from && to ? to.diff(from, 'hour') : 0;

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimeRangePicker
        label="Van rental"
        format="MM/DD HH:mm"
        sx={{ width: 290 }}
        ampm={false}
        value={rental}
        onChange={setRental}
        slotProps={{
          textField: {
            helperText: hours > 0 ? `${hours} hours` : 'Choose both ends',
          },
        }}
      />
    </LocalizationProvider>
  );
}
