import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { DateRange } from '@mui/x-date-pickers-pro/models';
import { SingleInputTimeRangeField } from '@mui/x-date-pickers-pro/SingleInputTimeRangeField';

const at = (hour: number) => dayjs('2025-06-18').hour(hour);

const week: [string, DateRange<Dayjs>][] = [
  ['Weekdays', [at(9), at(18)]],
  ['Saturday', [at(10), at(16)]],
  ['Sunday', [null, null]],
];

export default function OpeningHours() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2}>
        {week.map(([day, hours]) => (
          <SingleInputTimeRangeField
            key={day}
            label={day}
            defaultValue={hours}
            ampm={false}
            size="small"
            clearable
          />
        ))}
      </Stack>
    </LocalizationProvider>
  );
}
