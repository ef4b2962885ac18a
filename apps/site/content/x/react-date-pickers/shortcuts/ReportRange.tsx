import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { PickersShortcutsItem } from '@mui/x-date-pickers/PickersShortcuts';
import { DateRangePicker } from '@mui/x-date-pickers-pro/DateRangePicker';
import type { DateRange } from '@mui/x-date-pickers-pro/models';

const today = dayjs('2025-06-20');
const lastMonth = today.subtract(1, 'month');

const items: PickersShortcutsItem<DateRange<Dayjs>>[] = [
  { label: 'Last 7 days', getValue: () => [today.subtract(6, 'day'), today] },
  { label: 'This month', getValue: () => [today.startOf('month'), today] },
  {
    label: 'Last month',
    getValue: () => [lastMonth.startOf('month'), lastMonth.endOf('month')],
  },
];

export default function ReportRange() {
  const [name, setName] = React.useState('Last 7 days');

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateRangePicker
        label={name}
        defaultValue={[today.subtract(6, 'day'), today]}
        onChange={(_range, { shortcut }) =>
          setName(shortcut?.label ?? 'Custom range')
        }
        calendars={1}
        slotProps={{ shortcuts: { items } }}
        sx={{ width: 280 }}
      />
    </LocalizationProvider>
  );
}
