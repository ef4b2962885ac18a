import type { NavEntry } from '@vitrine/docs-cli';

const ROOT = '/x/react-data-grid';

function page(slug: string, flags?: NavEntry): NavEntry {
  return { pathname: `${ROOT}/${slug}`, ...flags };
}

function group(name: string, flags: NavEntry, children: NavEntry[]): NavEntry {
  return { ...page(`${name}-group`, flags), children };
}

function section(name: string, subheader: string, children: NavEntry[]): NavEntry {
  return { ...page(`${name}-subheader`), subheader, children };
}

/** What follows the Quickstart. */
export const dataGridShowcase: NavEntry[] = [
  page('features'),
  group('demos', {}, [
    page('demos/real-time-data'),
    page('demos/time-off-calendar'),
    page('demos/inventory'),
  ]),
];

/** What follows "Main features". */
export const dataGridAdvanced: NavEntry[] = [
  section('advanced-features', 'Advanced features', [
    page('tree-data', { plan: 'pro' }),
    group('row-grouping', { plan: 'premium' }, [
      page('row-grouping'),
      page('recipes-row-grouping'),
    ]),
    page('aggregation', { plan: 'premium' }),
    group('pivoting', { plan: 'premium', newFeature: true }, [
      page('pivoting'),
      page('pivoting-explained'),
    ]),
    page('export'),
    page('clipboard'),
    page('scrolling'),
    page('list-view', { plan: 'pro' }),
    group('server-side-data', { newFeature: true }, [
      page('server-side-data'),
      page('server-side-data/tree-data', { plan: 'pro' }),
      page('server-side-data/lazy-loading', { plan: 'pro' }),
      page('server-side-data/row-grouping', { plan: 'premium' }),
      page('server-side-data/aggregation', { plan: 'premium' }),
      page('server-side-data/recipes'),
    ]),
    page('ai-assistant', { plan: 'premium', newFeature: true }),
  ]),
  {
    ...section('components', 'Components', [
      page('components/usage'),
      page('components/toolbar'),
      page('components/export'),
      page('components/quick-filter'),
      page('components/columns-panel', { planned: true }),
      page('components/filter-panel', { planned: true }),
      page('components/prompt-field', { plan: 'premium' }),
      page('components/pivot-panel', { plan: 'premium', planned: true }),
      page('components/ai-assistant-panel', { plan: 'premium', planned: true }),
    ]),
    newFeature: true,
  },
  section('customization', 'Customization', [
    page('style'),
    page('style-recipes'),
    page('overlays'),
    page('components'),
  ]),
  section('resources', 'Resources', [
    page('api-object'),
    page('events'),
    page('state'),
    page('performance'),
  ]),
];
