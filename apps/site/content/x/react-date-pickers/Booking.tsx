import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { DigitalClock } from '@mui/x-date-pickers/DigitalClock';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const opening = dayjs('2025-06-02T09:00');
const lastSlot = dayjs('2025-07-31T17:00');

const isWeekend = (day: Dayjs) => day.day() === 0 || day.day() === 6;
const isLunch = (time: Dayjs) => time.hour() === 12;

export default function Booking() {
  const [value, setValue] = React.useState(dayjs('2025-06-12T10:30'));
  const [booked, setBooked] = React.useState<Dayjs | null>(null);
  const isBooked = value.isSame(booked);

  function handleChange(next: Dayjs | null) {
    if (next) setValue(next);
  }

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Paper
        variant="outlined"
        sx={{ width: '100%', maxWidth: 580, mx: 'auto', borderRadius: 3 }}
      >
        <Box sx={{ p: 2.5, borderBottom: 1, borderColor: 'divider' }}>
          <Typography sx={{ fontSize: 20, fontWeight: 600 }}>
            Book a boot fitting
          </Typography>
          <Typography variant="body2" color="textSecondary">
            30 minutes, on weekdays
          </Typography>
        </Box>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1 }}>
          <DateCalendar
            value={value}
            onChange={handleChange}
            views={['day']}
            minDate={opening}
            maxDate={lastSlot}
            shouldDisableDate={isWeekend}
            sx={{ maxWidth: '100%', height: 300 }}
          />
          <DigitalClock
            value={value}
            onChange={handleChange}
            minTime={opening}
            maxTime={lastSlot}
            shouldDisableTime={isLunch}
            skipDisabled
            sx={{
              flex: '1 1 200px',
              maxHeight: 272,
              my: 1.5,
              '& .MuiDigitalClock-item': {
                justifyContent: 'center',
                m: '6px 16px',
                minHeight: 38,
                border: 1,
                borderColor: 'divider',
                borderRadius: 2,
              },
            }}
          />
        </Box>
        <Box
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 2,
            p: 2.5,
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          <Box role="status" sx={{ flex: 1 }}>
            <Typography sx={{ fontWeight: 600 }}>
              {value.format('dddd, MMM D')}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {isBooked ? 'Booked for' : 'At'} {value.format('h:mm A')}
            </Typography>
          </Box>
          <Button
            variant={isBooked ? 'outlined' : 'contained'}
            disableElevation
            onClick={() => setBooked(isBooked ? null : value)}
            sx={{ borderRadius: 2, textTransform: 'none', minWidth: 88 }}
          >
            {isBooked ? 'Cancel' : 'Book'}
          </Button>
        </Box>
      </Paper>
    </LocalizationProvider>
  );
}
