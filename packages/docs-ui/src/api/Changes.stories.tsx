import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { Html } from '../base/Html.js';
import { withDocs } from '../testing/with-docs.js';

const count = (group: string, total: number, title: string) =>
  `<li data-change="${group}"><a href="#${group}"><b>${total}</b> ${title}</a></li>`;
const row = (kind: string, name: string, text: string) =>
  `<div id="${kind}-${name}"><dt data-change="${kind}"><a href="#${kind}-${name}">${name}</a></dt><dd><p>${text}</p></dd></div>`;
const table = (...rows: string[]) =>
  `<h3>Meter</h3><div class="vt-api"><dl>${rows.join('')}</dl></div>`;

const PAGE = [
  `<ul class="vt-changes-counts">${count('breaking', 4, 'Breaking changes')}${count('added', 1, 'Added')}</ul>`,
  '<h2 id="breaking">Breaking changes</h2>',
  table(
    row('removed', 'vertical', 'Removed. It was <code>boolean</code>'),
    row('changed', 'size', "No longer takes <code>'tiny'</code>"),
  ),
  '<h3>Removed exports</h3><ul class="vt-changes-names"><li>Gauge</li><li>useGauge</li></ul>',
  '<h2 id="added">Added</h2>',
  table(row('added', 'orientation', "Added, as <code>'horizontal' | 'vertical'</code>")),
].join('');

function Changes(): React.JSX.Element {
  return <Html as="div" className="vt-prose" html={PAGE} />;
}

const meta: Meta<typeof Changes> = {
  title: 'Page/What changed',
  component: Changes,
  decorators: [withDocs],
};
export default meta;

type Story = StoryObj<typeof Changes>;

export const Release: Story = {};
export const Dark: Story = { globals: { mode: 'dark' } };
