'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';
import { OverlayTheme } from '../overlays/OverlayTheme.js';
import { OptionList } from './OptionList.js';
import { SearchFrame } from './SearchFrame.js';
import { SearchHints } from './SearchHints.js';
import { SearchStatus } from './SearchStatus.js';
import { useCombobox, type Draft } from './use-combobox.js';

export interface SearchDialogProps {
  indexUrl: string;
  draft: Draft;
  onClose(): void;
}

/** Safari ends a composition before it reports the key that ended it, which it gives this code. */
const IME_KEY_CODE = 229;

function focusAtEnd(input: HTMLInputElement | null) {
  input?.focus();
  input?.setSelectionRange(input.value.length, input.value.length);
}

export function SearchDialog({ indexUrl, draft, onClose }: SearchDialogProps): React.JSX.Element {
  const t = useTranslate();
  const id = React.useId();
  const box = useCombobox(indexUrl, draft, onClose);
  const { query, found, active } = box;
  const field = React.useRef<HTMLInputElement>(null);
  const attachField = React.useCallback((input: HTMLInputElement | null) => {
    field.current = input;
    focusAtEnd(input);
  }, []);

  React.useEffect(() => {
    document.getElementById(id)?.scrollTo?.(0, 0);
  }, [id, found.query]);

  function handleKey(event: React.KeyboardEvent) {
    const { key } = event;
    // These keys belong to the input method: not even its Escape may reach the dialog.
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) {
      event.stopPropagation();
    } else if (key === 'Enter') {
      event.preventDefault();
      box.enter();
    } else if (key === 'ArrowDown' || key === 'ArrowUp') {
      event.preventDefault();
      const next = box.move(key === 'ArrowDown' ? 1 : -1);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
    }
  }

  function retry() {
    found.retry();
    field.current?.focus();
  }

  return (
    <OverlayTheme>
      <SearchFrame
        open
        onClose={onClose}
        disableRestoreFocus
        maxWidth={false}
        transitionDuration={0}
        slotProps={{ paper: { 'aria-label': t('search.label') } }}
      >
        <div className="vt-search-field">
          <Icon name="search" />
          <input
            ref={attachField}
            role="combobox"
            aria-label={t('search.label')}
            aria-autocomplete="list"
            aria-controls={id}
            aria-expanded={active >= 0}
            aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
            placeholder={t('search.label')}
            autoComplete="off"
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            maxLength={200}
            value={box.text}
            onChange={({ target, nativeEvent }) => {
              // Pinyin on its way to characters is no query. Android composes English too, though.
              const { isComposing } = nativeEvent as InputEvent;
              if (isComposing && !/Android/.test(navigator.userAgent)) box.show(target.value);
              else box.type(target.value);
            }}
            onCompositionEnd={({ currentTarget }) => box.type(currentTarget.value)}
            onKeyDown={handleKey}
          />
          <button
            type="button"
            className="vt-icon-button"
            aria-label={t('search.close')}
            onClick={onClose}
          >
            <Icon name="close" />
          </button>
        </div>
        <SearchStatus found={{ ...found, retry }} query={query} />
        <OptionList
          id={id}
          groups={box.groups}
          active={active}
          onActivate={box.activate}
          onChoose={box.choose}
        />
        <SearchHints />
      </SearchFrame>
    </OverlayTheme>
  );
}
