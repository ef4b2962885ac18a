import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const isPayday = (day: Dayjs) =>
  day.date() === 15 || day.date() === day.daysInMonth();

const payday = {
  title: 'Payday',
  sx: { borderRadius: 1, fontWeight: 700, boxShadow: 'inset 0 -3px' },
};

export default function PaydayMarks() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateCalendar
        defaultValue={dayjs('2025-07-09')}
        slotProps={{ day: ({ day }) => (isPayday(day) ? payday : {}) }}
      />
    </LocalizationProvider>
  );
}
