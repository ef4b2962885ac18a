import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateRangePicker } from '@mui/x-date-pickers-pro/DateRangePicker';

const weekday = { start: 5, end: 1 };

export default function WeekendRental() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateRangePicker
        label="Canoe rental"
        defaultValue={[dayjs('2025-07-04'), dayjs('2025-07-07')]}
        shouldDisableDate={(day, position) => day.day() !== weekday[position]}
        sx={{ width: 280 }}
      />
    </LocalizationProvider>
  );
}
