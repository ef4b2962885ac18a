import dayjs from 'dayjs';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateField } from '@mui/x-date-pickers/DateField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const shared = { defaultValue: dayjs('2025-06-04'), format: 'M/D/YYYY' };

export default function FieldSpacing() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2}>
        <DateField label="Default" {...shared} />
        <DateField label="Spacious" formatDensity="spacious" {...shared} />
        <DateField label="No padding" shouldRespectLeadingZeros {...shared} />
      </Stack>
    </LocalizationProvider>
  );
}
