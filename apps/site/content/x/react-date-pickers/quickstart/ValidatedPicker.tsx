import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { DateValidationError } from '@mui/x-date-pickers/models';

const firstDay = dayjs('2025-06-09');
const isSunday = (day: Dayjs) => day.day() === 0;

function describe(value: Dayjs | null, error: DateValidationError) {
  if (error === 'minDate') return 'Deliveries start on June 9, 2025';
  if (error === 'shouldDisableDate') return 'We do not deliver on Sundays';
  if (error || !value) return 'Enter a delivery date';
  return `Arrives on ${value.format('dddd, MMMM D')}`;
}

export default function ValidatedPicker() {
  const [value, setValue] = React.useState<Dayjs | null>(dayjs('2025-06-12'));
  const [error, setError] = React.useState<DateValidationError>(null);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Delivery date"
        value={value}
        onChange={setValue}
        onError={setError}
        minDate={firstDay}
        shouldDisableDate={isSunday}
        slotProps={{ textField: { helperText: describe(value, error) } }}
      />
    </LocalizationProvider>
  );
}
