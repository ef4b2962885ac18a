import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateRangePicker } from '@mui/x-date-pickers-pro/DateRangePicker';
import { MultiInputDateRangeField } from '@mui/x-date-pickers-pro/MultiInputDateRangeField';

export default function OutAndBack() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateRangePicker
        defaultValue={[dayjs('2025-07-04'), dayjs('2025-07-18')]}
        slots={{ field: MultiInputDateRangeField }}
        localeText={{ start: 'Depart', end: 'Return' }}
        calendars={1}
        slotProps={{ field: { style: { minWidth: 0 } } }}
      />
    </LocalizationProvider>
  );
}
