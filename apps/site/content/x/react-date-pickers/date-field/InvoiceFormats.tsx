import * as React from 'react';
import dayjs, { type Dayjs } from 'dayjs';
import Stack from '@mui/material/Stack';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateField } from '@mui/x-date-pickers/DateField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';

export default function InvoiceFormats() {
  const [value, onChange] = React.useState<Dayjs | null>(dayjs('2025-06-18'));
  const shared = { value, onChange };

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2}>
        <DateField label="ISO" format="YYYY-MM-DD" {...shared} />
        <DateField label="Spelled out" format="MMMM D, YYYY" {...shared} />
        <DateField label="Billing month" format="MM/YYYY" {...shared} />
      </Stack>
    </LocalizationProvider>
  );
}
