import type { NavEntry } from '@vitrine/docs-cli';

const page = (slug: string): NavEntry => ({ pathname: `/x/react-date-pickers/${slug}` });

const group = (name: string, slugs: string[]): NavEntry => ({
  ...page(`${name}-components-group`),
  children: slugs.map(page),
});

const section = (subheader: string, slug: string, children: NavEntry[]): NavEntry => ({
  ...page(`${slug}-subheader`),
  subheader,
  children,
});

export const datePickersGuides: NavEntry[] = [
  page('base-concepts'),
  section('Components', 'components', [
    group('date', ['date-picker', 'date-field', 'date-calendar']),
    group('time', ['time-picker', 'time-field', 'time-clock', 'digital-clock']),
    group('date-time', ['date-time-picker', 'date-time-field']),
    {
      ...group('date-range', ['date-range-picker', 'date-range-field', 'date-range-calendar']),
      plan: 'pro',
    },
    {
      ...page('time-range-components-group'),
      plan: 'pro',
      children: [{ ...page('time-range-picker'), newFeature: true }, page('time-range-field')],
    },
    {
      ...group('date-time-range', ['date-time-range-picker', 'date-time-range-field']),
      plan: 'pro',
    },
    page('fields'),
  ]),
  section(
    'Main features',
    'main-features',
    ['validation', 'lifecycle', 'shortcuts', 'accessibility'].map(page),
  ),
  section(
    'Localization',
    'localization',
    ['localization', 'adapters-locale', 'timezone', 'calendar-systems'].map(page),
  ),
  section(
    'Customization',
    'customization',
    [
      'custom-components',
      'custom-layout',
      'custom-field',
      'custom-opening-button',
      'playground',
    ].map(page),
  ),
];
