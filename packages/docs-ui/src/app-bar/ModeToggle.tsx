'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import { useResolvedMode, useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { clickEvent } from '../analytics/click-event.js';
import { Icon } from '../icons/Icon.js';

/** It holds both icons, and the stylesheet shows one, so that the first paint has the right one. */
export function ModeToggle(): React.JSX.Element {
  const t = useTranslate();
  const [, setMode] = useSetting('mode');
  const dark = useResolvedMode() === 'dark';
  const label = t(dark ? 'shell.toLightMode' : 'shell.toDarkMode');
  return (
    <button
      type="button"
      className="vt-icon-button vt-mode-toggle vt-js"
      aria-label={label}
      title={label}
      {...clickEvent('mode', dark ? 'light' : 'dark')}
      onClick={() => setMode(dark ? 'light' : 'dark')}
    >
      <Icon name="sun" />
      <Icon name="moon" />
    </button>
  );
}
