import type { Meta, StoryObj } from '@storybook/react-vite';
import { TOKEN_CLASSES } from '@vitrine/docs-core';
import { createCode } from '../testing/models.js';
import { withDocs } from '../testing/with-docs.js';
import { CodeBlock } from './CodeBlock.js';

const meta: Meta<typeof CodeBlock> = {
  title: 'Demos/Code block',
  component: CodeBlock,
  decorators: [withDocs],
};
export default meta;

type Story = StoryObj<typeof CodeBlock>;

const CODE = 'const size = 2;\n\nresize(size);';

function lines(...rows: [className: string, html: string][]): Story {
  const html = rows.map(([name, text]) => `<span class="line ${name}">${text}</span>`).join('\n');
  return { args: { block: createCode('', { html }) } };
}

export const Plain: Story = { args: { block: createCode(CODE) } };
export const Titled: Story = { args: { block: createCode(CODE, { title: 'resize.ts' }) } };
export const Numbered: Story = { args: { block: createCode(CODE, { lineNumbers: true }) } };
export const Overflowing: Story = { args: { block: createCode('resize(size); '.repeat(30)) } };
export const Highlighted: Story = lines(['', 'const size = 2;'], ['marked', 'resize(size);']);
export const TokenColors: Story = lines(
  ...Object.entries(TOKEN_CLASSES).map(([kind, name]): [string, string] => [
    '',
    `<span class="${name}">${kind}</span>`,
  ]),
);
export const TokenColorsDark: Story = { ...TokenColors, globals: { mode: 'dark' } };
export const Diff: Story = lines(['removed', '-const size = 1;'], ['added', '+const size = 2;']);
export const Shell: Story = lines(['', '<span class="prompt">$ </span>npm install acme']);
export const Dark: Story = { ...Titled, globals: { mode: 'dark' } };
export const RightToLeft: Story = { ...Titled, globals: { direction: 'rtl' } };
