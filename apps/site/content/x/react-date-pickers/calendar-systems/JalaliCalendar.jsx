import * as React from 'react';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDateFnsJalali } from '@mui/x-date-pickers/AdapterDateFnsJalali';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function JalaliCalendar() {
  const [date, setDate] = React.useState(new Date(2025, 2, 21));

  return (
    <Stack sx={{ alignItems: 'center' }}>
      <Typography role="status">
        {date.toLocaleDateString('en-US', { dateStyle: 'long' })}
      </Typography>

      <LocalizationProvider dateAdapter={AdapterDateFnsJalali}>
        <DateCalendar lang="fa" value={date} onChange={setDate} />
      </LocalizationProvider>
    </Stack>
  );
}
