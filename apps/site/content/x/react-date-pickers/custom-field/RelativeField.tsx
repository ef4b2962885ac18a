import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { usePickerContext } from '@mui/x-date-pickers/hooks';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

function OffsetField() {
  const { value, setValue, setOpen, triggerRef } =
    usePickerContext<Dayjs | null>();
  const [text, setText] = React.useState('');

  function handleKeyDown(event: React.KeyboardEvent) {
    if (event.key !== 'Enter' || !value || !/^[+-]\d{1,3}$/.test(text)) return;
    setValue(value.add(Number(text), 'day'));
    setText('');
  }

  return (
    <Stack ref={triggerRef} direction="row" spacing={1} useFlexGap>
      <TextField
        label="+ or - days"
        size="small"
        margin="none"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={handleKeyDown}
        sx={{ width: 130 }}
      />
      <Button variant="outlined" onClick={() => setOpen(true)}>
        {value?.format('ddd, MMM D')}
      </Button>
    </Stack>
  );
}

export default function RelativeField() {
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        defaultValue={dayjs('2025-06-18')}
        slots={{ field: OffsetField }}
      />
    </LocalizationProvider>
  );
}
