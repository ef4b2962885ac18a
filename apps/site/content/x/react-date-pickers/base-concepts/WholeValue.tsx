import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function WholeValue() {
  const [value, setValue] = React.useState<Dayjs | null>(
    dayjs('2025-06-18T14:30'),
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={1}>
        <DatePicker label="Visit" value={value} onChange={setValue} />
        <Typography role="status" variant="body2" color="textSecondary">
          Value: {value?.format('lll') ?? 'null'}
        </Typography>
      </Stack>
    </LocalizationProvider>
  );
}
