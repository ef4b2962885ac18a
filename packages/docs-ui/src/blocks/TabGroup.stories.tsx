import type { Meta, StoryObj } from '@storybook/react-vite';
import type { TabsBlock } from '@vitrine/docs-core';
import { createCode } from '../testing/models.js';
import { click, see, steps } from '../testing/play.js';
import { inProse, withDocs } from '../testing/with-docs.js';
import { Blocks } from './Blocks.js';

const SYSTEMS: TabsBlock = {
  type: 'tabs',
  children: [
    {
      type: 'tab',
      label: 'macOS',
      children: [{ type: 'html', html: '<p>Open Terminal.</p>' }, createCode('brew install acme')],
    },
    { type: 'tab', label: 'Linux', children: [createCode('apt install acme')] },
  ],
};

const meta: Meta<typeof Blocks> = {
  title: 'Prose/Tabs',
  component: Blocks,
  decorators: [inProse, withDocs],
  args: { blocks: [SYSTEMS] },
};
export default meta;

type Story = StoryObj<typeof Blocks>;

export const TextAndCode: Story = {};
export const OnlyCode: Story = {
  play: steps(click('[role=tab]:last-child'), see('[data-label=Linux]:not([hidden])')),
};
export const PackageManagers: Story = {
  args: {
    blocks: [
      {
        type: 'code-tabs',
        tabs: ['npm', 'pnpm', 'yarn'].map((label) => ({
          label,
          code: createCode(`${label} add acme`),
        })),
      },
    ],
  },
};
export const DarkRightToLeft: Story = { globals: { mode: 'dark', direction: 'rtl' } };
