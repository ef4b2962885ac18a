import type { Meta, StoryObj } from '@storybook/react-vite';
import { click, fill, press, read, see, steps } from '../testing/play.js';
import { createPlayground } from '../testing/playground.js';
import { withDocs } from '../testing/with-docs.js';
import { Playground } from './Playground.js';

const live = see('[data-state="live"]');

const meta: Meta<typeof Playground> = {
  title: 'Demos/Playground',
  component: Playground,
  decorators: [withDocs],
  args: { block: createPlayground() },
  play: steps(live),
  // A playground keeps its values in the address, where the next story would find them.
  beforeEach() {
    const { href } = location;
    return () => history.replaceState(history.state, '', href);
  },
};
export default meta;

type Story = StoryObj<typeof Playground>;

export const Live: Story = {};
export const Used: Story = {
  play: steps(live, click('.vt-stage button'), see('[role="log"] code'), press('demo.showSource')),
};
export const Loading: Story = {
  args: { block: createPlayground({ moduleId: 'pending' }) },
  play: steps(see('[data-state="idle"]')),
};
export const Crashed: Story = {
  tags: ['logs-error'],
  play: steps(live, fill('[type="number"]', '-1'), read('demo.crashed')),
};
export const Withheld: Story = {
  args: { block: createPlayground({ moduleId: undefined, withheld: 'This needs a licence key.' }) },
  play: steps(see('.vt-demo-message')),
};
export const Dark: Story = { ...Used, globals: { mode: 'dark' } };
export const RightToLeft: Story = { ...Used, globals: { direction: 'rtl' } };
export const Phone: Story = { globals: { viewport: { value: 'phone' } } };
