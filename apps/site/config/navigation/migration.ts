import type { NavEntry } from '@vitrine/docs-cli';

const ROOT = '/x/migration';

function pages(...slugs: string[]): NavEntry[] {
  return slugs.map((slug) => ({ pathname: `${ROOT}/${slug}` }));
}

// A slug names the version that the reader is leaving.
export const migration: NavEntry = {
  pathname: `${ROOT}-group`,
  children: [
    {
      pathname: `${ROOT}/upgrade-to-v8-subheader`,
      subheader: 'Upgrade to v8',
      children: pages(
        'migration-data-grid-v7',
        'migration-pickers-v7',
        'migration-charts-v7',
        'migration-tree-view-v7',
        'usage-with-material-ui-v5-v6',
      ),
    },
    {
      pathname: `${ROOT}/upgrade-to-v7-group`,
      children: pages(
        'migration-data-grid-v6',
        'migration-pickers-v6',
        'migration-charts-v6',
        'migration-tree-view-v6',
      ),
    },
    {
      pathname: `${ROOT}/upgrade-to-v6-group`,
      children: pages('migration-data-grid-v5', 'migration-pickers-v5', 'migration-tree-view-lab'),
    },
    {
      pathname: `${ROOT}/earlier-versions-group`,
      children: pages('migration-pickers-lab', 'migration-data-grid-v4'),
    },
  ],
};
