import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MobileDatePicker } from '@mui/x-date-pickers/MobileDatePicker';

export default function OwnWords() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <MobileDatePicker
        label="Tour"
        defaultValue={dayjs('2025-06-18')}
        localeText={{
          toolbarTitle: 'When will you join us?',
          okButtonLabel: 'Book this day',
          cancelButtonLabel: 'Not now',
        }}
      />
    </LocalizationProvider>
  );
}
