'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { flushSync } from 'react-dom';
import { browserOnly } from '../base/browser-only.js';
import { fetchJson } from '../base/fetch-json.js';
import { isApple } from '../base/keyboard.js';
import { useHydrated } from '../base/use-hydrated.js';
import { useDocsConfig } from '../context/docs-context.js';
import { Icon } from '../icons/Icon.js';
import type { SearchDialogProps } from './SearchDialog.js';
import { useSearchShortcut } from './use-search-shortcut.js';

const loadDialog = browserOnly(
  typeof window === 'undefined' ? undefined : () => import('./SearchDialog.js'),
);

/** The button that opens search. A page may have two, and only one listens for the `shortcuts`. */
export function Search({ shortcuts = false }: { shortcuts?: boolean }): React.ReactNode {
  const t = useTranslate();
  const { searchUrl } = useDocsConfig();
  const apple = useHydrated() && isApple();
  const [Dialog, setDialog] = React.useState<React.ComponentType<SearchDialogProps>>();
  const [status, setStatus] = React.useState<'closed' | 'open' | 'failed'>('closed');
  const [draft, setDraft] = React.useState({ query: '', entered: false });
  const [composing, setComposing] = React.useState(false);
  const button = React.useRef<HTMLButtonElement>(null);
  const opener = React.useRef<Element>(null);

  function close() {
    // The page cannot take the focus until the dialog has let go of it.
    flushSync(() => setStatus('closed'));
    const { current } = opener;
    const target = current !== document.body && current?.isConnected ? current : button.current;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  function open() {
    if (status === 'open') return;
    opener.current = document.activeElement;
    // At once, so that the very next key has a field to go to, and a phone shows its keyboard.
    flushSync(() => {
      setDraft({ query: '', entered: false });
      setComposing(false);
      setStatus('open');
    });
    // Beside the dialog's code, and not a round trip after it. The dialog reports a failure.
    fetchJson(`${searchUrl}index.json`);
    loadDialog().then(
      ({ SearchDialog }) => setDialog(() => SearchDialog),
      () => setStatus('failed'),
    );
  }

  useSearchShortcut(shortcuts && !!searchUrl, open);
  if (!searchUrl) return null;

  // Until the dialog's code arrives and an input method has finished its word, a plain field stands in.
  const ready = Dialog && !composing;
  return (
    <div className="vt-search vt-js">
      <button
        ref={button}
        type="button"
        aria-label={t('search.open')}
        aria-haspopup="dialog"
        aria-expanded={status === 'open'}
        aria-keyshortcuts={apple ? 'Meta+K' : 'Control+K'}
        onClick={open}
      >
        <Icon name="search" />
        <span>{t('search.open')}</span>
        <kbd aria-hidden data-keys={apple ? '⌘ K' : 'Ctrl K'} />
      </button>
      {status !== 'closed' && !ready && (
        <input
          autoFocus
          aria-label={t('search.label')}
          placeholder={t('search.label')}
          value={draft.query}
          onChange={({ target }) => setDraft({ query: target.value, entered: false })}
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
          onBlur={() => !Dialog && document.hasFocus() && setStatus('closed')}
          onKeyDown={({ key }) => {
            if (key === 'Escape' && !composing) close();
            if (key === 'Enter' && !composing) setDraft({ ...draft, entered: true });
          }}
        />
      )}
      {status === 'failed' && (
        <p className="vt-toast" role="alert">
          {t('shell.loadFailed')}
        </p>
      )}
      {status === 'open' && ready && <Dialog indexUrl={searchUrl} draft={draft} onClose={close} />}
    </div>
  );
}
