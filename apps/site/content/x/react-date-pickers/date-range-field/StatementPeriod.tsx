import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { SingleInputDateRangeField } from '@mui/x-date-pickers-pro/SingleInputDateRangeField';

export default function StatementPeriod() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <SingleInputDateRangeField
        label="Statement period"
        format="MMM D"
        dateSeparator="to"
        defaultValue={[dayjs('2025-04-01'), dayjs('2025-06-30')]}
      />
    </LocalizationProvider>
  );
}
