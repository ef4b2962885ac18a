import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { TimeView } from '@mui/x-date-pickers/models';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';

function isClosed(time: Dayjs, view: TimeView) {
  if (view === 'hours') return time.hour() === 12;
  return view === 'minutes' && time.minute() === 45;
}

export default function WorkshopHours() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <TimePicker
        label="Bike service"
        ampm={false}
        defaultValue={dayjs('2025-06-18T11:15')}
        minTime={dayjs('2025-06-18T09:00')}
        maxTime={dayjs('2025-06-18T17:00')}
        timeSteps={{ minutes: 15 }}
        shouldDisableTime={isClosed}
      />
    </LocalizationProvider>
  );
}
