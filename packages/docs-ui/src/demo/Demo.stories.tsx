import type { Meta, StoryObj } from '@storybook/react-vite';
import type { DemoBlock, DemoVariant } from '@vitrine/docs-core';
import { createDemo, createVariant, toLines } from '../testing/models.js';
import { withDocs } from '../testing/with-docs.js';
import { Demo } from './Demo.js';

const meta: Meta<typeof Demo> = { title: 'Demos/Demo', component: Demo, decorators: [withDocs] };
export default meta;

type Story = StoryObj<typeof Demo>;

function story(block: Partial<DemoBlock> = {}, variant: Partial<DemoVariant> = {}): Story {
  return { args: { block: createDemo({ variants: [createVariant(variant)], ...block }) } };
}

function edited(code: string): Story {
  return {
    ...story(),
    async play({ canvas, userEvent }) {
      await userEvent.click(canvas.getByText('<button>Count {count}</button>'));
      await userEvent.clear(await canvas.findByRole('textbox', {}, { timeout: 30_000 }));
      await userEvent.paste(code);
    },
  };
}

export const Live: Story = story();
/** The placeholder has the recorded height. */
export const Loading: Story = story({}, { moduleId: 'pending', heights: [140, 100] });
export const Crashed: Story = story({}, { moduleId: 'throws' });
export const FailedToLoad: Story = story({}, { moduleId: 'missing' });
export const Withheld: Story = story(
  { withheld: 'This demo needs a licence key.' },
  { moduleId: undefined },
);
export const TruncatedPreview: Story = story(
  {},
  {
    preview: { TS: { html: toLines(`<ul>${'\n  <li>An item</li>'.repeat(5)}`), truncated: true } },
  },
);
export const SourceOpen: Story = story({ options: { defaultCodeOpen: true } });
export const SourceFailed: Story = story(
  { options: { defaultCodeOpen: true } },
  { sourceUrl: 'data:,nonsense' },
);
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
export const Edited: Story = edited('export default () => <p>Edited in place</p>;');
export const EditWithError: Story = edited('export default () => (\n  <p>Never closed\n);');
export const ExportMenu: Story = {
  ...story({ chatEndpoint: '/chat' }),
  play: ({ canvas, userEvent }) =>
    userEvent.click(canvas.getByRole('button', { expanded: false, name: /elsewhere|别处/ })),
};
export const Dark: Story = { ...SourceOpen, globals: { mode: 'dark' } };
export const RightToLeft: Story = { ...SourceOpen, globals: { direction: 'rtl' } };
