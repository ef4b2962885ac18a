import type { Meta, StoryObj } from '@storybook/react-vite';
import type { SiteModel } from '@vitrine/docs-core';
import * as React from 'react';
import { getOfflinePage } from './offline-page.js';
import type { KeptPage } from './types.js';
import { writeOfflinePage } from './write-offline-page.js';

const page = getOfflinePage(
  {
    title: 'Acme UI',
    language: 'en',
    languages: [{ code: 'en', label: 'English', direction: 'ltr' }],
    routes: { basePath: '', languages: ['en'], specialPaths: [] },
    theme: {},
  } as unknown as SiteModel,
  {
    title: 'You are offline',
    description: 'This page has not been saved on this device.',
    saved: 'Pages that you can read now',
    none: 'No page is saved yet.',
    retry: 'Try again',
  },
);

const meta: Meta<{ kept: KeptPage[] }> = {
  title: 'Shell/Offline page',
  render: ({ kept }) => (
    <iframe
      title="Offline page"
      srcDoc={writeOfflinePage([page], '/missing/', kept)}
      style={{ width: '100%', height: 560, border: 0 }}
    />
  ),
};
export default meta;

export const SavedPages: StoryObj = {
  args: {
    kept: [
      { path: '/buttons/sizes/', title: 'Sizes – Acme UI' },
      { path: '/install/', title: 'Install <Acme> – Acme UI' },
    ],
  },
};
export const NothingSaved: StoryObj = { args: { kept: [] } };
