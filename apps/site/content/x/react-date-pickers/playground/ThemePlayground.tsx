import * as React from 'react';
import dayjs from 'dayjs';
import Paper from '@mui/material/Paper';
import Slider from '@mui/material/Slider';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { createTheme, ThemeProvider, useTheme } from '@mui/material/styles';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type {} from '@mui/x-date-pickers/themeAugmentation';

export default function ThemePlayground() {
  const outer = useTheme();
  const [root, setRoot] = React.useState({ borderRadius: 6, fontSize: 14 });
  const components = { MuiPickersDay: { styleOverrides: { root } } };

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack
        direction="row"
        spacing={3}
        useFlexGap
        sx={{ flexWrap: 'wrap', justifyContent: 'center' }}
      >
        <ThemeProvider theme={createTheme(outer, { components })}>
          <Paper variant="outlined">
            <DateCalendar defaultValue={dayjs('2025-06-18')} />
          </Paper>
        </ThemeProvider>
        <Stack sx={{ width: 260 }}>
          <Typography variant="body2">Corner radius</Typography>
          <Slider
            aria-label="Corner radius"
            max={18}
            value={root.borderRadius}
            onChange={(_event, borderRadius) =>
              setRoot({ ...root, borderRadius })
            }
          />
          <Typography variant="body2">Font size</Typography>
          <Slider
            aria-label="Font size"
            min={11}
            max={20}
            value={root.fontSize}
            onChange={(_event, fontSize) => setRoot({ ...root, fontSize })}
          />
          <Paper
            component="pre"
            dir="ltr"
            variant="outlined"
            sx={{ p: 2, fontSize: 13 }}
          >
            {JSON.stringify(components, null, 2)}
          </Paper>
        </Stack>
      </Stack>
    </LocalizationProvider>
  );
}
