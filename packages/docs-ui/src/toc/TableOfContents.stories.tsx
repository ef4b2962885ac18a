import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { click, see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { InlineTableOfContents, TableOfContents } from './TableOfContents.js';

const meta: Meta<typeof TableOfContents> = {
  title: 'Shell/Table of contents',
  component: TableOfContents,
  decorators: [withDocs],
  args: {
    entries: [
      { id: 'sizes', text: 'Sizes', depth: 2 },
      { id: 'icons', text: 'With icons', depth: 3 },
      { id: 'long', text: 'A heading that is too long for one line of the column', depth: 3 },
      { id: 'accessibility', text: 'Accessibility', depth: 2 },
    ],
  },
};
export default meta;

type Story = StoryObj<typeof TableOfContents>;

/** Shown from 1200 px. */
export const Column: Story = {
  render: (args) => (
    <div style={{ width: 240 }}>
      <TableOfContents {...args} />
    </div>
  ),
};
export const InlineClosed: Story = {
  render: (args) => <InlineTableOfContents {...args} />,
  globals: { viewport: { value: 'phone' } },
};
export const InlineOpen: Story = {
  ...InlineClosed,
  play: steps(click('summary'), see('details[open]')),
};
