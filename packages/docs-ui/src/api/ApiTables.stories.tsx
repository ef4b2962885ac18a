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
const FILTER =
  '<div class="vt-api-filter"><input type="search" aria-label="Filter Meter" placeholder="Filter Meter"><span role="status" data-text="{shown} of {total}"></span></div>';

function Reference({
  filterable,
  tabs,
}: {
  filterable?: boolean;
  tabs?: boolean;
}): React.JSX.Element {
  const html = `${filterable ? FILTER : ''}<section><h2 id="props">Props</h2><dl>${ROWS.join('')}</dl></section>`;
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
export const Dark: Story = { ...WithFilter, globals: { mode: 'dark' } };
export const Phone: Story = { ...WithFilter, globals: { viewport: { value: 'phone' } } };
export const OnATab: Story = { args: { tabs: true } };
