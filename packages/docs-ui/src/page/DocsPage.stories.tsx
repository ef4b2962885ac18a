import type { Meta, StoryObj } from '@storybook/react-vite';
import * as React from 'react';
import { DocsPage } from './DocsPage.js';
import { usePage } from './page-context.js';
import { withDocs } from '../testing/with-docs.js';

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

export const Phone: StoryObj = { globals: { viewport: { value: 'mobile2' } } };

/** The shell is in Chinese, and the text, which has no translation, in English. */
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
