'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import { useStoredChoice } from '@vitrine/docs-settings';
import * as React from 'react';
import { SLASH_CHOICE } from './use-search-shortcut.js';

export function SearchHints(): React.JSX.Element {
  const t = useLazyTranslate();
  const [slash, setSlash] = useStoredChoice(SLASH_CHOICE);
  return (
    <div className="vt-search-hints">
      <span aria-hidden>
        <kbd>↑</kbd>
        <kbd>↓</kbd> {t('search.move')}
      </span>
      <span aria-hidden>
        <kbd>Enter</kbd> {t('search.choose')}
      </span>
      <label>
        <input
          type="checkbox"
          checked={slash !== 'off'}
          onChange={({ target }) => setSlash(target.checked ? 'on' : 'off')}
        />
        <bdi>{t('search.slash')}</bdi>
      </label>
    </div>
  );
}
