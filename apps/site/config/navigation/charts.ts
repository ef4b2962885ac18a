import type { NavEntry } from '@vitrine/docs-cli';
import { chartsApiGroup } from '../api/charts.js';
import { chartFeatures, chartTypes, futureCharts } from './charts-guides.js';

export const charts: NavEntry = {
  pathname: '/x/react-charts-group',
  children: [
    { pathname: '/x/react-charts' },
    { pathname: '/x/react-charts/quickstart' },
    {
      pathname: '/x/react-charts/components-subheader',
      subheader: 'Components',
      children: [
        ...chartTypes,
        chartFeatures,
        {
          pathname: '/x/react-charts/resources-subheader',
          subheader: 'Resources',
          children: [chartsApiGroup],
        },
        futureCharts,
      ],
    },
  ],
};
