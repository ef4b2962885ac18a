import dayjs from 'dayjs';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';

const pickup = dayjs('2025-06-12T14:30');

export default function TimePickers() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={3}>
        <TimePicker label="Daily pickup" defaultValue={pickup} ampm={false} />
        <DateTimePicker label="First pickup" defaultValue={pickup} />
      </Stack>
    </LocalizationProvider>
  );
}
