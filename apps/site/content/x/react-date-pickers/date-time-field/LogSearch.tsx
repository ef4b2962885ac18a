import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateTimeField } from '@mui/x-date-pickers/DateTimeField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function LogSearch() {
  const [since, setSince] = React.useState<Dayjs | null>(
    dayjs('2025-06-18T00:00:00'),
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateTimeField
        label="Logs since"
        format="YYYY-MM-DD HH:mm:ss"
        value={since}
        onChange={setSince}
        helperText={since?.isValid() ? `A ${since.format('dddd')}` : 'Any time'}
        clearable
      />
    </LocalizationProvider>
  );
}
