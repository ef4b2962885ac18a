import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimeField } from '@mui/x-date-pickers/DateTimeField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function IncidentTime() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimeField
        label="When did it happen?"
        defaultValue={dayjs('2025-06-17T16:20')}
        disableFuture
        helperText="Your best guess is fine"
      />
    </LocalizationProvider>
  );
}
