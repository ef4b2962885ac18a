import * as React from 'react';
import dayjs from 'dayjs';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateField } from '@mui/x-date-pickers/DateField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import type { FieldSelectedSections } from '@mui/x-date-pickers/models';

const hints = ['Month, 1 to 12', 'Day of the month', 'Four-digit year'];

export default function ActiveSection() {
  const [section, setSection] = React.useState<FieldSelectedSections>(null);

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DateField
        label="Purchased on"
        defaultValue={dayjs('2025-06-18')}
        selectedSections={section}
        onSelectedSectionsChange={setSection}
        helperText={
          typeof section === 'number' ? hints[section] : 'Click a section'
        }
      />
    </LocalizationProvider>
  );
}
