import type { NavEntry } from '@vitrine/docs-cli';

const ROOT = '/x/react-charts';

function pages(...slugs: string[]): NavEntry[] {
  return slugs.map((slug) => ({ pathname: `${ROOT}/${slug}` }));
}

export const chartTypes: NavEntry[] = [
  { pathname: `${ROOT}/bars-group`, children: pages('bars', 'bar-demo') },
  { pathname: `${ROOT}/lines-group`, children: pages('lines', 'line-demo', 'areas-demo') },
  { pathname: `${ROOT}/pie-group`, children: pages('pie', 'pie-demo') },
  { pathname: `${ROOT}/scatter-group`, children: pages('scatter', 'scatter-demo') },
  ...pages('sparkline', 'gauge', 'radar'),
  { pathname: `${ROOT}/heatmap`, plan: 'pro' },
  {
    pathname: `${ROOT}/funnel-group`,
    plan: 'pro',
    unstable: true,
    children: pages('funnel', 'pyramid'),
  },
];

export const chartFeatures: NavEntry = {
  pathname: `${ROOT}/main-features-subheader`,
  subheader: 'Main features',
  children: [
    ...pages('animation', 'axis', 'components', 'composition', 'label', 'legend'),
    ...pages('localization', 'stacking', 'styling', 'tooltip', 'highlighting'),
    { pathname: `${ROOT}/zoom-and-pan`, plan: 'pro' },
    { pathname: `${ROOT}/export`, plan: 'pro' },
    { pathname: `${ROOT}/toolbar`, unstable: true },
  ],
};

export const futureCharts: NavEntry = {
  pathname: `${ROOT}/future-components-subheader`,
  subheader: 'Future components',
  children: [
    { pathname: `${ROOT}/treemap`, planned: true },
    { pathname: `${ROOT}/sankey`, plan: 'pro', planned: true },
    { pathname: `${ROOT}/gantt`, plan: 'pro', planned: true },
  ],
};
