import type { NavEntry } from '@vitrine/docs-cli';

export const commonConcepts: NavEntry = {
  pathname: '/x/common-concepts-group',
  children: [{ pathname: '/x/common-concepts/custom-components' }],
};
