import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { MultiInputTimeRangeField } from '@mui/x-date-pickers-pro/MultiInputTimeRangeField';

const day = dayjs('2025-06-18');

export default function LunchBreak() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <MultiInputTimeRangeField
        defaultValue={[day.hour(12), day.hour(13)]}
        minTime={day.hour(11)}
        maxTime={day.hour(15)}
        sx={{ minWidth: 0 }}
        slotProps={{
          textField: ({ position }) => ({
            label: position === 'start' ? 'Away from' : 'Back at',
          }),
        }}
      />
    </LocalizationProvider>
  );
}
