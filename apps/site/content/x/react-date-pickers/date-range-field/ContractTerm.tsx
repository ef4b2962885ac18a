import * as React from 'react';
import dayjs from 'dayjs';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MultiInputDateRangeField } from '@mui/x-date-pickers-pro/MultiInputDateRangeField';

export default function ContractTerm() {
  const [reversed, setReversed] = React.useState(false);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={1} sx={{ minWidth: 0 }}>
        <MultiInputDateRangeField
          defaultValue={[dayjs('2025-09-01'), dayjs('2026-08-31')]}
          onError={([start]) => setReversed(start === 'invalidRange')}
          slotProps={{
            textField: ({ position }) => ({
              label: position === 'start' ? 'First day' : 'Last day',
            }),
          }}
        />
        <Typography
          role="status"
          variant="body2"
          color={reversed ? 'error' : 'textSecondary'}
        >
          {reversed ? 'It ends before it starts.' : 'Both days are included.'}
        </Typography>
      </Stack>
    </LocalizationProvider>
  );
}
