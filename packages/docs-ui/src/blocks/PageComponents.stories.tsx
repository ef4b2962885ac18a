import type { Meta, StoryObj } from '@storybook/react-vite';
import { inProse, withDocs } from '../testing/with-docs.js';
import { Blocks } from './Blocks.js';

// The compiler makes these as HTML, so only their styles are this package's.
const CARDS = `<div class="vt-tiles" style="--vt-columns:2">
<div class="vt-tile"><div class="vt-tile-icon" aria-hidden="true">★</div><p class="vt-tile-title"><a href="#theming">Theming</a></p><p>Colours, radius and fonts.</p></div>
<div class="vt-tile"><p class="vt-tile-title">Accessible</p><p>A card need not be a link.</p></div>
</div>`;
const STEPS = `<ol class="vt-steps" role="list"><li><p>Install the package.</p></li><li><p>Add the provider.</p></li></ol>
<div class="vt-steps"><div><h3>Install</h3><p>With any manager.</p></div><div><h3>Import</h3></div></div>`;
const ACCORDION = `<div class="vt-accordion">
<details open><summary>Is it accessible?</summary><p>Yes.</p></details>
<details><summary>What does it cost?</summary><p>Nothing.</p></details>
</div>`;
const FILES = `<div class="vt-files" dir="ltr"><ul>
<li><details open><summary><span data-entry="folder">src/</span></summary><ul>
<li><span data-entry="file"><strong>App.tsx</strong></span><small> start here</small></li>
<li><span data-entry="more">…</span></li></ul></details></li>
<li><span data-entry="file">package.json</span></li>
</ul></div>`;
const BADGES = `<p>${['neutral', 'info', 'success', 'warning', 'error']
  .map((kind) => `<span class="vt-badge" data-kind="${kind}">${kind}</span>`)
  .join(' ')}</p>`;

const meta: Meta<typeof Blocks> = {
  title: 'Prose/Page components',
  component: Blocks,
  decorators: [inProse, withDocs],
};
export default meta;

type Story = StoryObj<typeof Blocks>;

const show = (html: string): Story => ({ args: { blocks: [{ type: 'html', html }] } });

export const Cards: Story = show(CARDS);
export const Steps: Story = show(STEPS);
export const Accordion: Story = show(ACCORDION);
export const Files: Story = show(FILES);
export const Badges: Story = show(BADGES);
export const DarkRightToLeft: Story = {
  ...show(CARDS + STEPS + ACCORDION + FILES + BADGES),
  globals: { mode: 'dark', direction: 'rtl' },
};
