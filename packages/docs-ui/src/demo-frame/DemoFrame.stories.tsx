import type { Meta, StoryObj } from '@storybook/react-vite';
import { createHost } from '../testing/host.js';
import { DemoFrame } from './DemoFrame.js';

const meta: Meta<typeof DemoFrame> = {
  title: 'Demos/DemoFrame',
  component: DemoFrame,
  args: { host: createHost(), client: {} },
  parameters: { layout: 'fullscreen' },
};
export default meta;

/** The document that the phone view of every other story loads. */
export const Inside: StoryObj<typeof DemoFrame> = {
  render: (args) =>
    window.frameElement?.closest('.vt-phone') ? (
      <DemoFrame {...args} />
    ) : (
      <p>This story shows inside Demo, Phone Width.</p>
    ),
};
