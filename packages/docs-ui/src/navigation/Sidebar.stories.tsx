import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { click, see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { Sidebar } from './Sidebar.js';

const meta: Meta<typeof Sidebar> = {
  title: 'Shell/Sidebar',
  component: Sidebar,
  decorators: [
    (Story: React.ComponentType): React.JSX.Element => (
      <div className="vt-columns">
        <Story />
      </div>
    ),
    withDocs,
  ],
  parameters: { layout: 'fullscreen' },
};
export default meta;

/** The page's own branch is open, with every badge. */
export const OnAPage: StoryObj = {};
/** Its entries are fetched when it opens. */
export const AnotherGroupOpen: StoryObj = {
  play: steps(click('[href="/tables/"]'), see('[href="/tables/sorting/"]')),
};
export const Closed: StoryObj = { parameters: { page: { path: '/', href: '/' } } };
/** As the development server lists one. */
export const WithADraft: StoryObj = {
  parameters: {
    page: {
      navigation: [
        { id: '0', kind: 'page', pathname: '/plan', href: '/plan/', title: 'Roadmap', draft: true },
      ],
    },
  },
  play: steps(see('[data-badge="draft"]')),
};
export const Dark: StoryObj = { globals: { mode: 'dark' } };
export const RightToLeftAndDense: StoryObj = { globals: { direction: 'rtl', density: 'dense' } };
