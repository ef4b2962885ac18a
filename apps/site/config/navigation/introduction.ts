import type { NavEntry } from '@vitrine/docs-cli';

export const introduction: NavEntry = {
  pathname: '/x/introduction-group',
  children: [
    { pathname: '/x/introduction' },
    { pathname: '/x/introduction/installation' },
    { pathname: '/x/introduction/licensing' },
    { pathname: '/x/introduction/support' },
    { pathname: '/x/introduction/mcp', newFeature: true },
    { pathname: '/x/introduction/priority-support', plan: 'premium', newFeature: true },
    { pathname: '/x/introduction/telemetry', plan: 'pro' },
    { pathname: '/x/introduction/roadmap' },
  ],
};
