import type { Meta, StoryObj } from '@storybook/react-vite';
import { logo } from '../testing/models.js';
import { withDocs } from '../testing/with-docs.js';
import { AppBar } from './AppBar.js';

const meta: Meta<typeof AppBar> = {
  title: 'Shell/App bar',
  component: AppBar,
  decorators: [withDocs],
  parameters: {
    layout: 'fullscreen',
    site: { searchUrl: '/search/', repository: 'https://acme.example/source' },
  },
};
export default meta;

export const Complete: StoryObj = {};
export const WithLogo: StoryObj = { parameters: { site: { logo } } };
/** One product, one version and one language leave nothing to switch. */
export const Smallest: StoryObj = {
  parameters: {
    site: { products: [], languages: [{ code: 'en', label: 'English', direction: 'ltr' }] },
    page: { productId: undefined, productIdentifier: { name: 'Acme UI', versions: [] } },
  },
};
export const Dark: StoryObj = { globals: { mode: 'dark' } };
export const RightToLeft: StoryObj = { globals: { direction: 'rtl' } };
export const Phone: StoryObj = { globals: { viewport: { value: 'phone' } } };
