import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateField } from '@mui/x-date-pickers/DateField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const travel = dayjs('2025-09-01');

export default function PassportExpiry() {
  const [expiry, setExpiry] = React.useState<Dayjs | null>(null);
  const months = expiry?.isValid() ? expiry.diff(travel, 'month') : -1;

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateField
        label="Passport expires"
        value={expiry}
        onChange={setExpiry}
        minDate={travel}
        helperText={
          months >= 0
            ? `${months} months after you leave`
            : 'You leave on Sep 1, 2025'
        }
      />
    </LocalizationProvider>
  );
}
