import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { usePage } from '../context/page-context.js';
import { houseAd } from '../testing/models.js';
import { press, read, see, steps } from '../testing/play.js';
import { withDocs } from '../testing/with-docs.js';
import { DocsPage } from './DocsPage.js';

const FILLER = '<p>A button keeps its label at every size.</p>'.repeat(30);

function CurrentPage(): React.JSX.Element {
  return <DocsPage page={usePage().page} />;
}

const meta: Meta = {
  title: 'Shell/Page',
  component: CurrentPage,
  decorators: [withDocs],
  parameters: { layout: 'fullscreen' },
};
export default meta;

export const Guide: StoryObj = {};

export const Dark: StoryObj = { globals: { mode: 'dark' } };

export const RightToLeftAndDense: StoryObj = { globals: { direction: 'rtl', density: 'dense' } };

export const Phone: StoryObj = { globals: { viewport: { value: 'phone' } } };

export const PhoneNavigation: StoryObj = {
  ...Phone,
  play: steps(press('shell.openNavigation'), see(':popover-open')),
};

/** With every part that a site can add: an ad, the Markdown twin, feedback and small print. */
export const Complete: StoryObj = {
  parameters: {
    site: {
      ads: { houseAds: [houseAd], options: { inlineShare: 0 } },
      feedback: { endpoint: '/feedback' },
      searchUrl: '/search/',
      repository: 'https://acme.example/source',
      footer: '© Acme',
    },
    page: {
      listing: { canonicalHref: '/buttons/sizes/', alternates: {}, markdownUrl: 'data:,# Sizes' },
    },
  },
  play: steps(see('.vt-ad[data-state="house"]'), read('feedback.question')),
};

/** The table of contents follows, and a button leads back to the top. */
export const Scrolled: StoryObj = {
  parameters: {
    page: {
      body: [
        {
          type: 'html',
          html: `<h2 id="small">Small</h2>${FILLER}<h3 id="icons">With icons</h3>${FILLER}`,
        },
      ],
    },
  },
  play: steps(
    async () => document.getElementById('icons')?.scrollIntoView(),
    see('.vt-back-to-top:not([hidden])'),
  ),
};

/** The shell is in Chinese, and the text, which has no translation, in English. */
export const LastUpdated: StoryObj = {
  parameters: {
    page: { lastUpdated: { date: '2026-03-14', text: 'Last updated on March 14, 2026' } },
  },
  play: steps(see('time')),
};

export const Untranslated: StoryObj = {
  globals: { language: 'zh' },
  parameters: { page: { contentLanguage: 'en' } },
};

export const NotFound: StoryObj = {
  parameters: {
    page: {
      kind: 'not-found',
      href: '/404/',
      toc: [],
      editUrl: undefined,
      previous: undefined,
      next: undefined,
    },
  },
};

export const Playground: StoryObj = { parameters: { page: { kind: 'playground' } } };
