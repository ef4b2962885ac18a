import type { Meta, StoryObj } from '@storybook/react-vite';
import { press, read, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { CopyButton } from './CopyButton.js';

const meta: Meta<typeof CopyButton> = {
  title: 'Demos/Copy button',
  component: CopyButton,
  decorators: [withDocs],
  args: { text: 'npm install acme' },
};
export default meta;

type Story = StoryObj<typeof CopyButton>;

export const Ready: Story = {};
export const OwnLabel: Story = { args: { children: 'Copy the command' } };
export const Copied: Story = {
  args: { duration: 3_600_000 },
  play: steps(press('code.copy'), read('code.copied')),
};
