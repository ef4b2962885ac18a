import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimePicker } from '@mui/x-date-pickers/DateTimePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const show = (value: Dayjs | null) => value?.format('MMM D, HH:mm') ?? 'null';

export default function CallbackLog() {
  const [lines, setLines] = React.useState<string[]>([]);
  const log = (line: string) => setLines((old) => [...old.slice(-4), line]);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2}>
        <Box
          role="log"
          aria-label="Callbacks"
          sx={{ height: 100, font: '13px/20px monospace', whiteSpace: 'pre' }}
        >
          {lines.join('\n') || 'Nothing has fired yet.'}
        </Box>
        <DateTimePicker
          label="Appointment"
          defaultValue={dayjs('2025-06-18T10:00')}
          onOpen={() => log('onOpen')}
          onClose={() => log('onClose')}
          onChange={(value) => log(`onChange ${show(value)}`)}
          onAccept={(value) => log(`onAccept ${show(value)}`)}
          onError={(error) => log(`onError ${error}`)}
        />
      </Stack>
    </LocalizationProvider>
  );
}
