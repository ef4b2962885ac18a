import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { press, read, see, steps } from '../testing/play.js';
import { withSearchIndex } from '../testing/search-index.js';
import { withDocs } from '../testing/with-docs.js';
import { Search } from './Search.js';
import { SearchDialog } from './SearchDialog.js';

const meta: Meta<typeof SearchDialog> = {
  title: 'Search/Search',
  component: SearchDialog,
  decorators: [withDocs],
  args: { indexUrl: '/search/ready/', draft: { query: 'size', entered: false }, onClose() {} },
  parameters: { site: { searchUrl: '/search/ready/' } },
  play: steps(see('[role="option"]')),
  beforeEach() {
    const { fetch } = window;
    window.fetch = withSearchIndex(fetch);
    return () => void (window.fetch = fetch);
  },
};
export default meta;

type Story = StoryObj<typeof SearchDialog>;

/** A field on a wide screen, and an icon on a narrow one. */
export const Button: Story = { render: () => <Search shortcuts />, play: steps(see('button')) };
export const EmptyQuery: Story = { args: { draft: { query: '', entered: false } } };
export const Loading: Story = {
  args: { indexUrl: '/search/pending/' },
  play: steps(read('search.loading')),
};
export const Results: Story = {};
/** The pages are ranked, and their text is still on its way. */
export const TitlesFirst: Story = {
  args: { indexUrl: '/search/slow/' },
  play: steps(see('[data-loading]')),
};
export const Narrowed: Story = {
  play: steps(press('search.only.reference'), see('[role="option"] .vt-result-owners')),
};
export const NothingInScope: Story = {
  args: { draft: { query: 'toolbar', entered: false } },
  play: steps(press('search.only.reference'), read('search.widen')),
};
export const NoResults: Story = {
  args: { draft: { query: 'xylophone', entered: false } },
  play: steps(read('search.noneHint')),
};
export const Failed: Story = {
  args: { indexUrl: '/search/gone/' },
  play: steps(read('search.failed')),
};
export const Dark: Story = { globals: { mode: 'dark' } };
export const RightToLeft: Story = { globals: { direction: 'rtl' } };
export const Phone: Story = { globals: { viewport: { value: 'phone' } } };
export const Chinese: Story = { globals: { language: 'zh' } };
