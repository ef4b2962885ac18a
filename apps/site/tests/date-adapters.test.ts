import { expect, it } from 'vitest';
import { getAdapterPackage } from '../config/date-adapters.js';

it.each([
  ['AdapterDayjs', 'dayjs', true],
  ['AdapterLuxon', 'luxon', '^3'],
  ['AdapterMoment', 'moment', '^2'],
  ['AdapterMomentHijri', 'moment-hijri', '^3'],
  ['AdapterMomentJalaali', 'moment-jalaali', '^0.10'],
  ['AdapterDateFns', 'date-fns', '^4'],
  ['AdapterDateFnsV2', 'date-fns', '^2'],
  ['AdapterDateFnsJalali', 'date-fns-jalali', '4.0.0-0'],
  ['AdapterDateFnsJalaliV2', 'date-fns-jalali', '2.13.0-0'],
])('gives %s the package %s', (adapter, name, version) => {
  expect(getAdapterPackage(`@mui/x-date-pickers/${adapter}`)).toEqual({ [name]: version });
  expect(getAdapterPackage(`@mui/x-date-pickers-pro/${adapter}`)).toEqual({ [name]: version });
});

it('adds nothing for another import', () => {
  expect(getAdapterPackage('@mui/x-date-pickers/DatePicker')).toBeUndefined();
});

it('throws for an adapter that it does not know', () => {
  expect(() => getAdapterPackage('@mui/x-date-pickers/AdapterSundial')).toThrow(
    "Can't determine required npm package for adapter 'AdapterSundial'",
  );
});
