import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DigitalClock } from '@mui/x-date-pickers/DigitalClock';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const taken = ['10:20', '11:00', '11:20'];

export default function FittingSlots() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DigitalClock
        defaultValue={dayjs('2025-06-18T09:40')}
        timeStep={20}
        minTime={dayjs('2025-06-18T09:00')}
        maxTime={dayjs('2025-06-18T12:40')}
        shouldDisableTime={(time) => taken.includes(time.format('HH:mm'))}
        skipDisabled
        sx={{ width: 160 }}
      />
    </LocalizationProvider>
  );
}
