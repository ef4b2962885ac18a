import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { pickersLayoutClasses } from '@mui/x-date-pickers/PickersLayout';
import { StaticDatePicker } from '@mui/x-date-pickers/StaticDatePicker';

const sx = {
  [`& .${pickersLayoutClasses.actionBar}`]: {
    gridRow: 1,
    justifyContent: 'space-between',
    borderBottom: 1,
    borderColor: 'divider',
  },
};

export default function ActionsOnTop() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <StaticDatePicker
        defaultValue={dayjs('2025-06-18')}
        slotProps={{
          layout: { sx },
          toolbar: { hidden: true },
          actionBar: { actions: ['today', 'clear'] },
        }}
      />
    </LocalizationProvider>
  );
}
