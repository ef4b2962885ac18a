const ADAPTER = /^@mui\/x-date-pickers(?:-pro)?\/(Adapter[^/]*)/;

/** `true` is the version that this site has installed. */
const PACKAGES = new Map<string, Record<string, string | true>>([
  ['AdapterDayjs', { dayjs: true }],
  ['AdapterLuxon', { luxon: '^3' }],
  ['AdapterMoment', { moment: '^2' }],
  ['AdapterMomentHijri', { 'moment-hijri': '^3' }],
  ['AdapterMomentJalaali', { 'moment-jalaali': '^0.10' }],
  ['AdapterDateFns', { 'date-fns': '^4' }],
  ['AdapterDateFnsV2', { 'date-fns': '^2' }],
  // Every release of it is a prerelease, so a peer range such as `^4.0.0-0` takes no later one.
  ['AdapterDateFnsJalali', { 'date-fns-jalali': '4.0.0-0' }],
  ['AdapterDateFnsJalaliV2', { 'date-fns-jalali': '2.13.0-0' }],
]);

/** The date library that an import of a picker adapter needs. */
export function getAdapterPackage(specifier: string): Record<string, string | true> | undefined {
  const name = ADAPTER.exec(specifier)?.[1];
  if (name === undefined) return undefined;
  const found = PACKAGES.get(name);
  if (!found) throw new Error(`Can't determine required npm package for adapter '${name}'`);
  return found;
}
