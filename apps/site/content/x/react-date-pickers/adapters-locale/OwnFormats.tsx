import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MobileDatePicker } from '@mui/x-date-pickers/MobileDatePicker';

export default function OwnFormats() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <MobileDatePicker
        label="Opening night"
        defaultValue={dayjs('2025-06-18')}
        format="D MMMM YYYY"
        dayOfWeekFormatter={(day) => day.format('dd')}
        slotProps={{
          calendarHeader: { format: 'MMM YYYY' },
          toolbar: { toolbarFormat: 'dddd D' },
        }}
      />
    </LocalizationProvider>
  );
}
