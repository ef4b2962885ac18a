import type { Meta, StoryObj } from '@storybook/react-vite';
import { createCode } from '../testing/models.js';
import { inProse, withDocs } from '../testing/with-docs.js';
import { Blocks } from './Blocks.js';

const TEXT = `<h2>Sizes</h2>
<p>A <strong>button</strong> comes in <a href="#sizes">three sizes</a>. Set <code>size</code>, and press <kbd>Enter</kbd>.</p>
<h3>Small <span class="vt-badge" data-badge="pro">Pro</span></h3>
<ul><li>For toolbars<ul><li>and their menus</li></ul></li><li>For tables</li></ul>
<blockquote><p>Keep the label.</p></blockquote>
<details><summary>Why not smaller?</summary><p>A finger needs 24 pixels.</p></details>
<div class="vt-table" role="group" aria-label="Table" tabindex="0"><table>
<thead><tr><th>Size</th><th>Height</th></tr></thead>
<tbody><tr><td><code>small</code></td><td>28 px</td></tr><tr><td><code>large</code></td><td>44 px</td></tr></tbody>
</table></div>`;

const meta: Meta<typeof Blocks> = {
  title: 'Prose/Text',
  component: Blocks,
  decorators: [inProse, withDocs],
  args: { blocks: [{ type: 'html', html: TEXT }] },
};
export default meta;

type Story = StoryObj<typeof Blocks>;

export const Elements: Story = {};
export const CodeInAList: Story = {
  args: {
    blocks: [
      {
        type: 'element',
        tag: 'ol',
        props: {},
        content: [
          {
            type: 'element',
            tag: 'li',
            props: {},
            content: [{ type: 'text', text: 'Install it.' }, createCode('npm install acme')],
          },
          { type: 'element', tag: 'li', props: {}, content: 'Import <code>Button</code>.' },
        ],
      },
    ],
  },
};
export const Dark: Story = { globals: { mode: 'dark' } };
export const RightToLeftAndDense: Story = { globals: { direction: 'rtl', density: 'dense' } };
