import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateCalendar } from '@mui/x-date-pickers/DateCalendar';
import { DayCalendarSkeleton } from '@mui/x-date-pickers/DayCalendarSkeleton';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import {
  PickersDay,
  type PickersDayProps,
} from '@mui/x-date-pickers/PickersDay';

// A fake server: the days of a month on which a course runs.
async function fetchCourseDays(month: Dayjs) {
  await new Promise((resolve) => setTimeout(resolve, 500));
  return [3, 11, 12, 24].map((day) => day + (month.month() % 4));
}

const CourseDays = React.createContext<number[] | null>(null);

function CourseDay(props: PickersDayProps) {
  const days = React.useContext(CourseDays);
  const marked = days?.includes(props.day.date());
  return (
    <PickersDay
      {...props}
      aria-description={marked ? 'Course day' : undefined}
      sx={marked ? { border: 2, borderColor: 'success.main' } : undefined}
    />
  );
}

export default function BusyDays() {
  const [month, setMonth] = React.useState(dayjs('2025-06-01'));
  const [days, setDays] = React.useState<number[] | null>(null);

  React.useEffect(() => {
    let current = true;
    fetchCourseDays(month).then((result) => current && setDays(result));
    return () => {
      current = false;
    };
  }, [month]);

  function changeMonth(next: Dayjs) {
    setDays(null);
    setMonth(next);
  }

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <CourseDays.Provider value={days}>
        <DateCalendar
          defaultValue={dayjs('2025-06-18')}
          onMonthChange={changeMonth}
          loading={days === null}
          renderLoading={() => <DayCalendarSkeleton />}
          slots={{ day: CourseDay }}
        />
      </CourseDays.Provider>
    </LocalizationProvider>
  );
}
