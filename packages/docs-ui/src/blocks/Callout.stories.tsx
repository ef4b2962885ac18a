import type { Meta, StoryObj } from '@storybook/react-vite';
import { inProse, withDocs } from '../testing/with-docs.js';
import { Callout } from './Callout.js';

const meta: Meta<typeof Callout> = {
  title: 'Prose/Callout',
  component: Callout,
  decorators: [inProse, withDocs],
  args: {
    children: (
      <p>
        A button with only an icon needs an <code>aria-label</code>.
      </p>
    ),
  },
};
export default meta;

type Story = StoryObj<typeof Callout>;

export const Info: Story = { args: { kind: 'info' } };

export const Success: Story = { args: { kind: 'success' } };

export const WarningWithTitle: Story = { args: { kind: 'warning', title: 'Name it' } };

export const ErrorInDarkMode: Story = { args: { kind: 'error' }, globals: { mode: 'dark' } };
