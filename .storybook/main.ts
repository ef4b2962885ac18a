import type { StorybookConfig } from '@storybook/react-vite';
import { sourceAliases } from '../source-aliases.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/*/src/**/*.stories.tsx'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => ({ ...vite, resolve: { ...vite.resolve, alias: sourceAliases } }),
};

export default config;
