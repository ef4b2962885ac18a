import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimeRangePicker } from '@mui/x-date-pickers-pro/TimeRangePicker';

const at = (hour: number) => dayjs('2025-06-18').hour(hour);

export default function CourtBooking() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <TimeRangePicker
        label="Court 2"
        ampm={false}
        format="HH:mm"
        defaultValue={[at(18), at(20)]}
        minTime={at(7)}
        maxTime={at(22)}
        timeSteps={{ minutes: 30 }}
        minutesStep={30}
        thresholdToRenderTimeInASingleColumn={48}
      />
    </LocalizationProvider>
  );
}
