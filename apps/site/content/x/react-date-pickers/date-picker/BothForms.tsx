import dayjs from 'dayjs';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DesktopDatePicker } from '@mui/x-date-pickers/DesktopDatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MobileDatePicker } from '@mui/x-date-pickers/MobileDatePicker';

const day = dayjs('2025-06-18');

export default function BothForms() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2}>
        <DesktopDatePicker label="Opens a popover" defaultValue={day} />
        <MobileDatePicker label="Opens a dialog" defaultValue={day} />
      </Stack>
    </LocalizationProvider>
  );
}
