import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateRangeCalendar } from '@mui/x-date-pickers-pro/DateRangeCalendar';

const began = dayjs('2025-08-04');

export default function ExtendRental() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateRangeCalendar
        calendars={1}
        defaultValue={[began, began.add(4, 'day')]}
        rangePosition="end"
        availableRangePositions={['end']}
        minDate={began}
        disableDragEditing
        sx={{ position: 'relative' }}
      />
    </LocalizationProvider>
  );
}
