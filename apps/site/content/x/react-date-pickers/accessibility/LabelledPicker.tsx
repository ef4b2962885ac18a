import * as React from 'react';
import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function LabelledPicker() {
  const [invalid, setInvalid] = React.useState(false);
  const helperText = invalid
    ? 'Choose a day in June 2025.'
    : 'Any day in June 2025';

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Day of your visit"
        defaultValue={dayjs('2025-06-18')}
        minDate={dayjs('2025-06-01')}
        maxDate={dayjs('2025-06-30')}
        onError={(error) => setInvalid(error !== null)}
        slotProps={{ textField: { helperText, required: true } }}
      />
    </LocalizationProvider>
  );
}
