import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { PickersShortcutsItem } from '@mui/x-date-pickers/PickersShortcuts';

const today = dayjs('2025-06-20');
const isWeekend = (day: Dayjs) => day.day() === 0 || day.day() === 6;

const items: PickersShortcutsItem<Dayjs | null>[] = [
  { label: 'Tomorrow', getValue: () => today.add(1, 'day') },
  {
    label: 'Next working day',
    getValue: ({ isValid }) =>
      [1, 2, 3].map((days) => today.add(days, 'day')).find(isValid) ?? null,
  },
  { label: 'In a week', getValue: () => today.add(1, 'week') },
];

export default function SnoozeUntil() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Snooze until"
        defaultValue={today}
        minDate={today}
        shouldDisableDate={isWeekend}
        slotProps={{ shortcuts: { items } }}
      />
    </LocalizationProvider>
  );
}
