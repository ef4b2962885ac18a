import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function DeliveryDate() {
  const [date, setDate] = React.useState<Dayjs | null>(dayjs('2025-06-18'));
  const helperText = date?.isValid()
    ? `Arrives on a ${date.format('dddd')}`
    : 'As soon as possible';

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Delivery"
        value={date}
        onChange={setDate}
        slotProps={{ textField: { helperText }, field: { clearable: true } }}
      />
    </LocalizationProvider>
  );
}
