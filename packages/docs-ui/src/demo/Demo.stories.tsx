import type { Meta, StoryObj } from '@storybook/react-vite';
import type { DemoBlock, DemoVariant } from '@vitrine/docs-core';
import { createDemo, createVariant, toLines } from '../testing/models.js';
import { click, fill, press, read, see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { Demo } from './Demo.js';

const live = see('[data-state="live"]');

const meta: Meta<typeof Demo> = {
  title: 'Demos/Demo',
  component: Demo,
  decorators: [withDocs],
  play: steps(live),
};
export default meta;

type Story = StoryObj<typeof Demo>;

function story(block: Partial<DemoBlock> = {}, variant: Partial<DemoVariant> = {}): Story {
  return { args: { block: createDemo({ variants: [createVariant(variant)], ...block }) } };
}

const edit = (code: string) => steps(live, click('.vt-demo-code .line'), fill('textarea', code));
const openMenu = steps(live, press('demo.more'), see('[role="menu"]'));

export const Live: Story = story();
/** The placeholder has the recorded height. */
export const Loading: Story = {
  ...story({}, { moduleId: 'pending', heights: [140, 100] }),
  play: steps(see('[data-state="idle"]')),
};
export const Crashed: Story = {
  ...story({}, { moduleId: 'throws' }),
  tags: ['logs-error'],
  play: steps(read('demo.crashed')),
};
export const FailedToLoad: Story = {
  ...story({}, { moduleId: 'missing' }),
  tags: ['logs-error'],
  play: steps(read('demo.loadFailed')),
};
export const Withheld: Story = {
  ...story({ withheld: 'This demo needs a licence key.' }, { moduleId: undefined }),
  play: steps(see('.vt-demo-message')),
};
export const TruncatedPreview: Story = story(
  {},
  {
    preview: { TS: { html: toLines(`<ul>${'\n  <li>An item</li>'.repeat(5)}`), truncated: true } },
  },
);
export const SourceOpen: Story = {
  ...story({ options: { defaultCodeOpen: true } }),
  play: steps(live, see('[role="tablist"]')),
};
export const SourceFailed: Story = {
  ...story({ options: { defaultCodeOpen: true } }, { sourceUrl: 'data:,nonsense' }),
  play: steps(live, read('demo.sourceFailed')),
};
export const NoPreview: Story = story({ options: { defaultCodeOpen: false } });
export const NoToolbar: Story = story({ options: { hideToolbar: true } });
export const Stylings: Story = story({
  variants: [
    createVariant({ styling: 'system' }),
    createVariant({ styling: 'tailwind' }),
    createVariant({ styling: 'css' }),
  ],
});
export const Inline: Story = story({ options: { bg: 'inline' } });
export const Playground: Story = story({ options: { bg: 'playground' } });
export const Tinted: Story = story({ options: { bg: true } });
export const Iframe: Story = story({ options: { iframe: true, height: 120, maxWidth: 360 } });
export const Edited: Story = {
  ...story(),
  play: steps(edit('export default () => <em>Edited in place</em>;'), see('.vt-stage em')),
};
export const EditWithError: Story = {
  ...story(),
  play: steps(edit('export default () => (\n  <p>Never closed\n);'), see('.vt-demo-source samp')),
};
export const ExportMenu: Story = { ...story({ chatEndpoint: '/chat' }), play: openMenu };
export const FullScreen: Story = {
  ...story({ options: { defaultCodeOpen: true } }),
  play: steps(press('demo.fullScreen'), see('[data-full] [role="tablist"]')),
};
export const PhoneWidth: Story = {
  ...story(),
  play: steps(press('demo.phone'), see('.vt-phone iframe:not([inert])')),
};
export const PhoneWidthFailed: Story = {
  ...story(),
  // A document of another origin, as a browser's error page is.
  parameters: { host: { frameUrl: 'data:text/html,' } },
  play: steps(press('demo.phone'), read('demo.phoneFailed')),
};
export const Dark: Story = { ...SourceOpen, globals: { mode: 'dark' } };
export const RightToLeft: Story = { ...SourceOpen, globals: { direction: 'rtl' } };
export const Phone: Story = { ...Stylings, globals: { viewport: { value: 'phone' } } };
