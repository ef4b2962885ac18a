import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function FilledField() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Renewal"
        defaultValue={dayjs('2025-06-18')}
        slotProps={{
          textField: { variant: 'filled', size: 'small', color: 'secondary' },
          field: { clearable: true },
        }}
      />
    </LocalizationProvider>
  );
}
