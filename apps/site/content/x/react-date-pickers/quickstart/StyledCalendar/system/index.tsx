import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function StyledCalendar() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateCalendar
        defaultValue={dayjs('2025-06-12')}
        sx={(theme) => ({
          maxWidth: '100%',
          borderRadius: 4,
          bgcolor: '#f0fdfa',
          ...theme.applyStyles('dark', { bgcolor: '#042f2e' }),
          '& .MuiPickersDay-root': { borderRadius: 2 },
          '& .MuiPickersDay-root.Mui-selected': {
            '&, &:hover, &:focus': { color: '#fff', bgcolor: '#0f766e' },
          },
        })}
      />
    </LocalizationProvider>
  );
}
