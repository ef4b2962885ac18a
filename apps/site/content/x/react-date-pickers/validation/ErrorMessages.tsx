import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { DateValidationError } from '@mui/x-date-pickers/models';

const messages: Record<string, string> = {
  minDate: 'We need until June 16 to pack it.',
  maxDate: 'We can hold it until June 27.',
  shouldDisableDate: "We don't deliver on weekends.",
  invalidDate: "That isn't a date.",
};

const isWeekend = (day: Dayjs) => day.day() === 0 || day.day() === 6;

export default function ErrorMessages() {
  const [error, setError] = React.useState<DateValidationError>(null);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Delivery"
        defaultValue={dayjs('2025-06-18')}
        minDate={dayjs('2025-06-16')}
        maxDate={dayjs('2025-06-27')}
        shouldDisableDate={isWeekend}
        onError={setError}
        slotProps={{
          textField: {
            helperText: error ? messages[error] : 'Weekdays, June 16 to 27',
          },
        }}
      />
    </LocalizationProvider>
  );
}
