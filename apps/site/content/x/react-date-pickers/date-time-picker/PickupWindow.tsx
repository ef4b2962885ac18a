import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const ready = dayjs('2025-06-18T12:00');

export default function PickupWindow() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimePicker
        label="Pickup"
        defaultValue={ready.add(2, 'hour')}
        minDateTime={ready}
        shouldDisableTime={(time, view) =>
          view === 'hours' && (time.hour() < 9 || time.hour() > 17)
        }
        timeSteps={{ minutes: 15 }}
        ampm={false}
        skipDisabled
      />
    </LocalizationProvider>
  );
}
