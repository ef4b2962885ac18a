import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateTimeRangePicker } from '@mui/x-date-pickers-pro/DateTimeRangePicker';
import { MultiInputDateTimeRangeField } from '@mui/x-date-pickers-pro/MultiInputDateTimeRangeField';

// The field is a Stack. On a phone, its inputs go one above the other.
const field = {
  direction: { xs: 'column', sm: 'row' },
  spacing: { xs: 0.5, sm: 2 },
  style: { alignItems: 'center' },
};

export default function MaintenanceWindow() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimeRangePicker
        defaultValue={[dayjs('2025-07-05T22:00'), dayjs('2025-07-06T04:00')]}
        timeSteps={{ minutes: 30 }}
        localeText={{ start: 'Offline from', end: 'Back by' }}
        slots={{ field: MultiInputDateTimeRangeField }}
        slotProps={{ field }}
      />
    </LocalizationProvider>
  );
}
