import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateField } from '@mui/x-date-pickers/DateField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

const initial = dayjs('2025-06-18');

export default function SaveOnPause() {
  const [draft, setDraft] = React.useState<Dayjs | null>(initial);
  const [saved, setSaved] = React.useState(initial);

  React.useEffect(() => {
    if (!draft) return;
    const timer = setTimeout(() => setSaved(draft), 600);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateField
        label="Due date"
        defaultValue={initial}
        onChange={(value, { validationError }) =>
          setDraft(validationError ? null : value)
        }
        helperText={`Saved: ${saved.format('MMMM D, YYYY')}`}
      />
    </LocalizationProvider>
  );
}
