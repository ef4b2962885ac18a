import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';

export default function TableBooking() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <TimePicker
        label="Table at"
        defaultValue={dayjs('2025-06-18T19:00')}
        minTime={dayjs('2025-06-18T17:30')}
        maxTime={dayjs('2025-06-18T21:30')}
        timeSteps={{ minutes: 30 }}
        minutesStep={30}
        thresholdToRenderTimeInASingleColumn={48}
        skipDisabled
      />
    </LocalizationProvider>
  );
}
