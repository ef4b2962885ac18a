import * as React from 'react';
import dayjs from 'dayjs';
import FormControlLabel from '@mui/material/FormControlLabel';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { StaticDatePicker } from '@mui/x-date-pickers/StaticDatePicker';

const initial = {
  displayWeekNumber: false,
  showDaysOutsideCurrentMonth: true,
  disableHighlightToday: false,
  readOnly: false,
  disabled: false,
};

export default function PropsPlayground() {
  const [props, setProps] = React.useState(initial);
  const entries = Object.entries(props);
  const lines = entries.filter(([, on]) => on).map(([name]) => `  ${name}\n`);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack
        direction="row"
        spacing={3}
        useFlexGap
        sx={{ flexWrap: 'wrap', justifyContent: 'center' }}
      >
        <StaticDatePicker
          {...props}
          defaultValue={dayjs('2025-06-18')}
          slotProps={{ actionBar: { actions: [] } }}
        />
        <Stack>
          {entries.map(([name, on]) => (
            <FormControlLabel
              key={name}
              label={name}
              control={
                <Switch
                  checked={on}
                  onChange={() => setProps({ ...props, [name]: !on })}
                />
              }
            />
          ))}
          <Paper
            component="pre"
            dir="ltr"
            variant="outlined"
            sx={{ p: 2, minHeight: 110, fontSize: 13 }}
          >{`<StaticDatePicker\n${lines.join('')}/>`}</Paper>
        </Stack>
      </Stack>
    </LocalizationProvider>
  );
}
