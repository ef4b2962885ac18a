import * as React from 'react';
import dayjs from 'dayjs';
import 'dayjs/locale/de';
import 'dayjs/locale/en-gb';
import 'dayjs/locale/zh-cn';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const locales = ['en', 'en-gb', 'de', 'zh-cn'];

export default function SwitchLocale() {
  const [locale, setLocale] = React.useState('en-gb');

  return (
    <Stack spacing={3}>
      <ToggleButtonGroup
        aria-label="Locale"
        size="small"
        exclusive
        fullWidth
        value={locale}
        onChange={(_event, next) => next && setLocale(next)}
      >
        {locales.map((code) => (
          <ToggleButton key={code} value={code}>
            {code}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <LocalizationProvider dateAdapter={AdapterDayjs} adapterLocale={locale}>
        <DateTimePicker
          label="Departure"
          defaultValue={dayjs('2025-06-04T17:30')}
        />
      </LocalizationProvider>
    </Stack>
  );
}
