import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { fill, see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { ApiTables } from './ApiTables.js';
import { PageTabs } from './PageTabs.js';

const badge = (kind: string, text: string) =>
  ` <span class="vt-badge" data-badge="${kind}">${text}</span>`;

function row(name: string, badges: string, type: string, meaning: string): string {
  return `<div id="prop-${name}"><dt><a href="#prop-${name}">${name}</a>${badges}</dt><dd class="vt-api-type">${type}</dd><dd>${meaning}</dd></div>`;
}

const ROWS = [
  row('value', badge('required', 'Required'), '<code>number</code>', 'The amount that it shows.'),
  row(
    'range',
    '',
    '<code>Range</code><small><code>Range = { min: number; max: number }</code></small>',
    'The ends of the scale.',
  ),
  row(
    'size',
    '',
    "<code>'small' | 'large'</code><div>Default: <code>'small'</code></div>",
    'How thick the bar is.',
  ),
  row(
    'vertical',
    badge('deprecated', 'Deprecated'),
    '<code>boolean</code>',
    '<div class="vt-api-deprecated">Use <code>orientation</code>.</div>',
  ),
];
const PROPS = `<section><h2 id="props">Props</h2><dl>${ROWS.join('')}</dl></section>`;

const mode = (when: string, lines: string) =>
  `<li><strong><code>${when}</code></strong>${lines}</li>`;
const byMode = (when: string, type: string) =>
  `<div class="vt-api-by-mode"><span>With <code>${when}</code></span> <code>${type}</code></div>`;
const MODES =
  '<section><h2 id="props">Props</h2><div class="vt-api-modes"><p>These depend on the mode:</p><ul>' +
  mode("mode: 'one'", '<div>Allows: <a href="#prop-value"><code>value</code></a></div>') +
  mode("mode: 'many'", '<div>Requires: <a href="#prop-max"><code>max</code></a></div>') +
  '</ul></div><dl>' +
  row(
    'value',
    '',
    byMode("mode: 'one'", 'number') + byMode("mode: 'many'", 'number[]'),
    'The amount.',
  ) +
  row(
    'max',
    badge('since', 'New in 2.1'),
    "<code>number</code><div>Only with <code>mode: 'many'</code>, which requires it</div>",
    'The most amounts.',
  ) +
  '</dl></section>';

const SHARED =
  '<section><h2 id="shared">Shared props</h2><dl><div><dt><a href="/style-props/">StyleProps</a></dt><dd class="vt-api-names">' +
  ['m', 'mt', 'mb', 'p', 'color', 'display']
    .map((name) => `<a href="/style-props/#prop-${name}">${name}</a>`)
    .join(' ') +
  '</dd></div></dl></section>';

const UNION =
  '<section><h2 id="union">One of</h2><dl class="vt-api-forms">' +
  '<div><dt><code><span class="s">\'all\'</span></code></dt><dd>Every row.</dd></div>' +
  '<div><dt><code>(row: number) => boolean</code></dt><dd></dd></div></dl></section>';

const TERSE =
  '<section><h2 id="css-variables">CSS variables</h2><dl class="vt-api-terse">' +
  ['--meter-color', '--meter-height', '--meter-radius']
    .map((name) => `<div id="${name}"><dt><a href="#${name}">${name}</a></dt><dd></dd></div>`)
    .join('') +
  '</dl></section>';

const FILTER =
  '<div class="vt-api-filter"><input type="search" aria-label="Filter Meter" placeholder="Filter Meter"><span role="status" data-text="{shown} of {total}"></span></div>';

interface ReferenceProps {
  sections?: string;
  filterable?: boolean;
  tabs?: boolean;
}

function Reference({ sections = PROPS, filterable, tabs }: ReferenceProps): React.JSX.Element {
  const html = (filterable ? FILTER : '') + sections;
  return (
    <>
      {tabs && (
        <PageTabs
          tabs={[
            { title: 'Guide', href: '#guide' },
            { title: 'Components API', href: '#props', current: true },
          ]}
        />
      )}
      <div className="vt-prose">
        <ApiTables
          block={{ type: 'api', name: 'Meter', depth: 2, sections: [], html, filterable }}
        />
      </div>
    </>
  );
}

const meta: Meta<typeof Reference> = {
  title: 'Page/API reference',
  component: Reference,
  decorators: [withDocs],
};
export default meta;

type Story = StoryObj<typeof Reference>;

export const Short: Story = {};
export const WithFilter: Story = { args: { filterable: true } };
export const Filtered: Story = {
  ...WithFilter,
  play: steps(fill('input', 'scale'), see('dl > [hidden]')),
};
export const ByMode: Story = { args: { sections: MODES } };
export const SharedProps: Story = { args: { sections: PROPS + SHARED } };
export const Union: Story = { args: { sections: UNION } };
export const OnlyNames: Story = { args: { sections: TERSE } };
export const Dark: Story = { ...WithFilter, globals: { mode: 'dark' } };
export const Phone: Story = { ...WithFilter, globals: { viewport: { value: 'phone' } } };
export const OnATab: Story = { args: { tabs: true } };
