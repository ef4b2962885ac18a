export type DocsTab = 'components-api' | 'hooks-api';
