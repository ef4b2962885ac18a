import type { ClientConfig } from '@vitrine/docs-cli/client';

const config: ClientConfig = {
  demoProvider: () => import('./config/DemoProvider'),
};

export default config;
