import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { TimeView } from '@mui/x-date-pickers/models';
import { TimeClock } from '@mui/x-date-pickers/TimeClock';

export default function ClockWithTabs() {
  const [time, setTime] = React.useState<Dayjs | null>(
    dayjs('2025-06-18T17:20'),
  );
  const [view, setView] = React.useState<TimeView>('hours');

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack sx={{ alignItems: 'center' }}>
        <ToggleButtonGroup
          aria-label="Part to set"
          exclusive
          value={view}
          onChange={(_event, next) => next && setView(next)}
        >
          <ToggleButton value="hours">{time?.format('HH')} h</ToggleButton>
          <ToggleButton value="minutes">{time?.format('mm')} min</ToggleButton>
        </ToggleButtonGroup>
        <TimeClock
          ampm={false}
          value={time}
          onChange={setTime}
          view={view}
          onViewChange={setView}
        />
      </Stack>
    </LocalizationProvider>
  );
}
