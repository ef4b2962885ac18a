import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { DateRange } from '@mui/x-date-pickers-pro/models';
import { SingleInputDateTimeRangeField } from '@mui/x-date-pickers-pro/SingleInputDateTimeRangeField';

const deploys = [
  '16T09:12',
  '16T15:40',
  '17T11:05',
  '18T08:30',
  '18T17:55',
].map((time) => dayjs(`2025-06-${time}`));
const initial: DateRange<Dayjs> = [
  dayjs('2025-06-16T12:00'),
  dayjs('2025-06-18T12:00'),
];

export default function EventFilter() {
  const [[from, to], setApplied] = React.useState(initial);
  const found = deploys.filter(
    (time) => !time.isBefore(from) && !time.isAfter(to),
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <SingleInputDateTimeRangeField
        label="Deploys between"
        format="MM/DD HH:mm"
        sx={{ width: 260 }}
        defaultValue={initial}
        onChange={(range, { validationError }) => {
          if (range.every(Boolean) && !validationError.some(Boolean)) {
            setApplied(range);
          }
        }}
        helperText={`${found.length} of ${deploys.length} deploys`}
      />
    </LocalizationProvider>
  );
}
