import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MultiInputDateTimeRangeField } from '@mui/x-date-pickers-pro/MultiInputDateTimeRangeField';

export default function AuditWindow() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <MultiInputDateTimeRangeField
        direction="column"
        spacing={1}
        dateSeparator="until"
        format="YYYY-MM-DD HH:mm:ss"
        defaultValue={[
          dayjs('2025-06-17T23:58:00'),
          dayjs('2025-06-18T00:03:30'),
        ]}
        slotProps={{
          textField: ({ position }) => ({
            label: position === 'start' ? 'First entry' : 'Last entry',
          }),
        }}
      />
    </LocalizationProvider>
  );
}
