import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimeField } from '@mui/x-date-pickers/TimeField';

export default function Timesheet() {
  const [start, setStart] = React.useState<Dayjs | null>(
    dayjs('2025-06-18T08:30'),
  );
  const [end, setEnd] = React.useState<Dayjs | null>(dayjs('2025-06-18T16:45'));
  const hours = start && end ? end.diff(start, 'minute') / 60 : 0;
  const shared = { ampm: false, minutesStep: 15, size: 'small' } as const;

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack
        direction="row"
        spacing={1}
        useFlexGap
        sx={{ alignItems: 'center', width: 290 }}
      >
        <TimeField
          label="In"
          value={start}
          onChange={setStart}
          {...shared}
          sx={{ width: 100 }}
        />
        <TimeField
          label="Out"
          value={end}
          onChange={setEnd}
          minTime={start ?? undefined}
          {...shared}
          sx={{ width: 100 }}
        />
        <Typography role="status" noWrap>
          {hours > 0 ? hours.toFixed(2) : 0} h
        </Typography>
      </Stack>
    </LocalizationProvider>
  );
}
