import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { DateTimeRangePicker } from '@mui/x-date-pickers-pro/DateTimeRangePicker';
import { MultiInputDateTimeRangeField } from '@mui/x-date-pickers-pro/MultiInputDateTimeRangeField';

export default function MaintenanceWindow() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimeRangePicker
        defaultValue={[dayjs('2025-07-05T22:00'), dayjs('2025-07-06T04:00')]}
        timeSteps={{ minutes: 30 }}
        localeText={{ start: 'Offline from', end: 'Back by' }}
        slots={{ field: MultiInputDateTimeRangeField }}
        sx={{ flexWrap: 'wrap', justifyContent: 'center', rowGap: 2 }}
      />
    </LocalizationProvider>
  );
}
