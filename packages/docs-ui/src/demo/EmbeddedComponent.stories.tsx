import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentBlock } from '@vitrine/docs-core';
import { read, see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { EmbeddedComponent } from './EmbeddedComponent.js';

const meta: Meta<typeof EmbeddedComponent> = {
  title: 'Demos/Embedded component',
  component: EmbeddedComponent,
  decorators: [withDocs],
};
export default meta;

type Story = StoryObj<typeof EmbeddedComponent>;

const block: ComponentBlock = { type: 'component', name: 'Greeting', props: { name: 'Acme' } };

export const Live: Story = {
  args: { block: { ...block, moduleId: 'greeting' } },
  play: steps(see('[data-state="live"]')),
};
export const Crashed: Story = {
  args: { block: { ...block, moduleId: 'throws' } },
  tags: ['logs-error'],
  play: steps(read('demo.crashed')),
};
export const Withheld: Story = {
  args: { block: { ...block, withheld: 'This component needs a licence key.' } },
};
