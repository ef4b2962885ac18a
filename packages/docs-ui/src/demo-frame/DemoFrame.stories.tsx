import type { Meta, StoryObj } from '@storybook/react-vite';
import { withDocs } from '../testing/with-docs.js';
import { DemoFrame } from './DemoFrame.js';

const meta: Meta<typeof DemoFrame> = {
  title: 'Demos/DemoFrame',
  component: DemoFrame,
  decorators: [withDocs],
  parameters: { layout: 'fullscreen' },
};
export default meta;

/** The document that the phone view of every other story loads. */
export const Inside: StoryObj<typeof DemoFrame> = {
  render: () =>
    window.frameElement?.closest('.vt-phone') ? (
      <DemoFrame />
    ) : (
      <p>This story shows inside Demo, Phone Width.</p>
    ),
};
