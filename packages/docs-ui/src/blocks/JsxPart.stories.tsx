import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Block } from '@vitrine/docs-core';
import { Blocks } from './Blocks.js';
import { see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { JsxPart } from './JsxPart.js';

const meta: Meta<typeof JsxPart> = {
  title: 'Demos/A component in MDX',
  component: JsxPart,
  decorators: [withDocs],
};
export default meta;

type Story = StoryObj<typeof JsxPart>;

const slot: Block = {
  type: 'element',
  tag: 'div',
  props: { className: 'vt-prose', 'data-vt-slot': '' },
  content: [
    { type: 'element', tag: 'p', props: {}, content: 'Some <a href="#top">Markdown</a> inside.' },
    { type: 'jsx', part: 0, children: [] },
  ],
};

function story(moduleId: string, shown: string): Story {
  return {
    args: { Blocks, block: { type: 'jsx', part: 0, moduleId, children: [slot] } },
    play: steps(see(shown)),
  };
}

export const Live: Story = story('page', 'fieldset button');
export const Loading: Story = story('pending', '[data-state="idle"] a');
export const Crashed: Story = {
  ...story('throws', '[data-state="error"] a'),
  tags: ['logs-error'],
};
