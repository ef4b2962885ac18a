import dayjs, { type Dayjs } from 'dayjs';
import Chip from '@mui/material/Chip';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { usePickerContext } from '@mui/x-date-pickers/hooks';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

function DueChip() {
  const { value, label, open, setOpen, triggerRef } =
    usePickerContext<Dayjs | null>();

  return (
    <Chip
      ref={triggerRef}
      color="primary"
      variant="outlined"
      label={`${label} ${value?.format('MMM D') ?? 'some day'}`}
      aria-haspopup="dialog"
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    />
  );
}

export default function ChipField() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Due"
        defaultValue={dayjs('2025-06-18')}
        slots={{ field: DueChip }}
      />
    </LocalizationProvider>
  );
}
