import dayjs, { type Dayjs } from 'dayjs';
import Alert from '@mui/material/Alert';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { usePickerContext } from '@mui/x-date-pickers/hooks';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import {
  usePickerLayout,
  type PickersLayoutProps,
} from '@mui/x-date-pickers/PickersLayout';

function Layout(props: PickersLayoutProps<Dayjs | null>) {
  const { content, actionBar } = usePickerLayout(props);
  const { value } = usePickerContext<Dayjs | null>();
  const weekend = value?.day() === 0 || value?.day() === 6;

  return (
    <div>
      {content}
      <Alert
        role="status"
        severity={weekend ? 'warning' : 'success'}
        icon={false}
        sx={{ mx: 2 }}
      >
        {weekend ? 'Weekend ticket: $64' : 'Weekday ticket: $48'}
      </Alert>
      {actionBar}
    </div>
  );
}

export default function PriceLayout() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Day on the lake"
        defaultValue={dayjs('2025-06-18')}
        closeOnSelect={false}
        slots={{ layout: Layout }}
      />
    </LocalizationProvider>
  );
}
