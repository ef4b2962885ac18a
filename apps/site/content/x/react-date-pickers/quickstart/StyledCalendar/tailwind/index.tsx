import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const day = 'rounded-lg! aria-selected:bg-teal-700! aria-selected:text-white!';

export default function StyledCalendar() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateCalendar
        defaultValue={dayjs('2025-06-12')}
        className="max-w-full rounded-2xl bg-teal-50 dark:bg-teal-950"
        slotProps={{ day: { className: day } }}
      />
    </LocalizationProvider>
  );
}
