import { defineConfig } from '@vitrine/docs-cli';

export default defineConfig({
  title: 'Acme UI',
  description: 'React components that stay out of your way.',
  logo: '/logo.svg',
  favicon: '/logo.svg',
  theme: { primary: { light: '#0f766e', dark: '#5eead4' } },

  // A page for each component, hook and interface that `from` exports: a file, or a package's name.
  api: [{ path: '/api', from: './src/index.ts', importFrom: '@acme/ui' }],
});
