import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function ButtonFirst() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Valid until"
        defaultValue={dayjs('2025-06-18')}
        slotProps={{
          field: { openPickerButtonPosition: 'start', clearable: true },
        }}
      />
    </LocalizationProvider>
  );
}
