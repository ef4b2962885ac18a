import {
  createSettingsStore,
  SettingsProvider,
  useResolvedMode,
  useSetting,
  useStoredChoice,
} from '@vitrine/docs-settings';
import * as React from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';

it('renders the defaults where there is no browser', () => {
  const Status = () =>
    `${useSetting('userLanguage')[0]} ${useResolvedMode()} ${useStoredChoice('a')[0]}`;
  const store = createSettingsStore({ defaults: { userLanguage: 'zh', mode: 'dark' } });
  expect(
    renderToString(React.createElement(SettingsProvider, { store }, React.createElement(Status))),
  ).toBe('zh dark undefined');
  expect([store.get('userLanguage'), store.get('dense')]).toEqual(['zh', false]);
});
