import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateRangePicker } from '@mui/x-date-pickers-pro/DateRangePicker';
import type { DateRange } from '@mui/x-date-pickers-pro/models';

export default function CabinStay() {
  const [stay, setStay] = React.useState<DateRange<Dayjs>>([
    dayjs('2025-07-04'),
    dayjs('2025-07-09'),
  ]);
  const [from, to] = stay;
  const nights = from && to ? to.diff(from, 'day') : 0;

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateRangePicker
        label="Your stay"
        value={stay}
        onChange={setStay}
        sx={{ width: 280 }}
        slotProps={{
          textField: {
            helperText: nights > 0 ? `Nights: ${nights}` : 'Choose both days',
          },
        }}
      />
    </LocalizationProvider>
  );
}
