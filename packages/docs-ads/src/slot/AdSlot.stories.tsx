import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { AdSlot, type AdSource } from '../index.js';
import '../styles.css';
import { networkMarkup, templates } from '../testing/fixtures.js';

const image = { inlineShare: 0 };
const longText = 'A description that goes on for much longer than any card could hold. '.repeat(6);

/** A network in a `data:` URL, so that no story makes a request. */
function network(markup: string): AdSource {
  const code = `document.currentScript.insertAdjacentHTML('afterend', ${JSON.stringify(markup)})`;
  const src = `data:text/javascript,${encodeURIComponent(code)}`;
  return { type: 'script', src, backersUrl: 'https://example.com/backers' };
}

function feed(...ads: object[]): AdSource {
  const url = `data:application/json,${encodeURIComponent(JSON.stringify({ ads }))}`;
  return { type: 'feed', url, poweredby: 'via a feed' };
}

const meta: Meta<typeof AdSlot> = {
  title: 'Ads/AdSlot',
  component: AdSlot,
  args: { houseAds: [templates], options: image },
  parameters: { state: 'house' },
  play: ({ canvasElement, parameters }) =>
    waitFor(
      () =>
        expect(canvasElement.querySelector('.vt-ad')).toHaveAttribute(
          'data-state',
          parameters.state,
        ),
      { timeout: 30_000 },
    ),
  render: (args) => (
    <>
      <p>The text above the ad.</p>
      <AdSlot {...args} />
      <p>The text below it, which is in the same place in every story.</p>
    </>
  ),
};
export default meta;

type Story = StoryObj<typeof AdSlot>;

export const House: Story = {};

export const Inline: Story = { args: { options: { inlineShare: 1 } } };

export const LongText: Story = {
  args: { houseAds: [{ ...templates, name: longText, description: longText }] },
};

export const WaitingForNetwork: Story = {
  parameters: { state: 'loading' },
  args: { source: network(''), options: { pollInterval: 3_600_000 } },
};

export const Network: Story = {
  parameters: { state: 'script' },
  args: {
    source: network(
      networkMarkup('Deploy previews for every branch, with logs, metrics and rollbacks built in.'),
    ),
  },
};

/** A network's text is never cut: it scrolls. */
export const NetworkLongText: Story = {
  parameters: { state: 'script' },
  args: { source: network(networkMarkup(longText)) },
};

export const NetworkPlaceholder: Story = {
  args: { source: network(networkMarkup('Become a backer', 'https://example.com/backers')) },
};

export const Blocked: Story = {
  args: { source: network(''), options: { ...image, blockedAfterTries: 0, appealShare: 0 } },
};

export const Appeal: Story = {
  parameters: { state: 'appeal' },
  args: { source: network(''), options: { blockedAfterTries: 0, appealShare: 1 } },
};

export const Feed: Story = {
  parameters: { state: 'feed' },
  args: {
    source: feed({
      statlink: 'https://example.com/offer',
      company: 'Example Cloud',
      description: 'Markup such as <b>this</b> stays text.',
    }),
  },
};

export const FeedFailed: Story = {
  parameters: { state: 'blank' },
  args: { source: feed({}) },
};

export const Crashed: Story = {
  tags: ['logs-error'],
  parameters: { state: 'crashed' },
  args: {
    renderAd() {
      throw new Error('This renderer is broken on purpose.');
    },
  },
};

export const Dark: Story = { globals: { mode: 'dark' } };

export const RightToLeft: Story = { globals: { direction: 'rtl' } };

export const Phone: Story = { globals: { viewport: { value: 'phone' } } };
