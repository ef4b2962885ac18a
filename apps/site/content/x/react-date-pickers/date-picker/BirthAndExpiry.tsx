import dayjs from 'dayjs';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function BirthAndExpiry() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2}>
        <DatePicker
          label="Date of birth"
          views={['year', 'month', 'day']}
          openTo="year"
          defaultValue={dayjs('1988-03-09')}
        />
        <DatePicker
          label="Card expiry"
          views={['year', 'month']}
          openTo="month"
          defaultValue={dayjs('2028-11-01')}
        />
      </Stack>
    </LocalizationProvider>
  );
}
