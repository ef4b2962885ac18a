import { defineConfig } from '@vitrine/docs-cli';

export default defineConfig({
  title: 'Acme UI',
  description: 'React components that stay out of your way.',
  logo: '/logo.svg',
  favicon: '/logo.svg',
  theme: { primary: { light: '#0f766e', dark: '#5eead4' } },

  announcement: { text: 'Your new site is running. Make it yours', href: '/guide' },
  links: [
    { text: 'Guide', href: '/guide' },
    { text: 'Components', href: '/button' },
    { text: 'API', href: '/api' },
  ],
  footerLinks: [
    {
      title: 'Learn',
      links: [
        { text: 'Add a page', href: '/guide#add-a-page' },
        { text: 'Add a demo', href: '/guide#add-a-demo' },
      ],
    },
    {
      title: 'Reference',
      links: [
        { text: 'Button', href: '/button' },
        { text: 'Button API', href: '/api/button' },
      ],
    },
    {
      title: 'For AI assistants',
      links: [{ text: 'llms.txt', href: '/llms.txt' }],
    },
  ],

  // A page for each component, hook and interface that `from` exports: a file, or a package's name.
  api: [{ path: '/api', from: './src/index.ts', importFrom: '@acme/ui' }],
});
