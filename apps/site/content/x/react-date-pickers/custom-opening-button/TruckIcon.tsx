import dayjs from 'dayjs';
import { createSvgIcon } from '@mui/material/utils';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const Truck = createSvgIcon(
  <path
    d="M2 5h13v4h4l3 4v4h-2a3 3 0 0 1-6 0h-4a3 3 0 0 1-6 0H2zm13 6v2h4.5L18 11z"
    fillRule="evenodd"
  />,
  'Truck',
);

export default function TruckIcon() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Ship on"
        defaultValue={dayjs('2025-06-18')}
        slots={{ openPickerIcon: Truck }}
        slotProps={{ openPickerButton: { color: 'primary' } }}
      />
    </LocalizationProvider>
  );
}
