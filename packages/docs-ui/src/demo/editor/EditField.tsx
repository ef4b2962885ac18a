'use client';
import type { DemoFile } from '@vitrine/docs-core';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { findCaret } from './find-caret.js';
import { createHighlighter } from './highlight.js';
import { getChange, type Change } from './keys.js';

interface EditFieldProps {
  original: DemoFile;
  file: DemoFile;
  /** The text before the place where the reader asked to edit. Each new object takes the focus. */
  request: { before: string };
  hintId: string;
  onChange(file: DemoFile): void;
}

function apply(field: HTMLTextAreaElement, { range, text, selection }: Change) {
  if (field.value.slice(...range) === text) return;
  field.setSelectionRange(...range);
  // Deprecated, but the only way to change a field that the browser's own undo knows about.
  document.execCommand(text ? 'insertText' : 'delete', false, text);
  if (selection) field.setSelectionRange(...selection);
}

/** A transparent text field over the highlighted lines, which stay exactly where they are. */
export function EditField(props: EditFieldProps): React.JSX.Element {
  const { original, file, request, hintId, onChange } = props;
  const t = useLazyTranslate();
  const field = React.useRef<HTMLTextAreaElement>(null);
  const highlight = React.useMemo(() => createHighlighter(original), [original]);

  React.useLayoutEffect(() => {
    const element = field.current;
    if (!element) return;
    const caret = findCaret(element.value, request.before);
    element.setSelectionRange(caret, caret);
    element.focus({ preventScroll: true });
    const line = element.value.slice(0, caret).split('\n').length - 1;
    element.parentElement?.querySelectorAll('.line')[line]?.scrollIntoView({ block: 'nearest' });
  }, [request]);

  function handleKey(event: React.KeyboardEvent<HTMLTextAreaElement>) {
    const { key, currentTarget: element } = event;
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Escape') element.parentElement?.focus({ preventScroll: true });
    if (key !== 'Tab' && key !== 'Enter') return;
    event.preventDefault();
    const action = key === 'Enter' ? 'newline' : event.shiftKey ? 'outdent' : 'indent';
    apply(element, getChange(action, element.value, element.selectionStart, element.selectionEnd));
  }

  return (
    <textarea
      ref={field}
      aria-label={t('demo.editor', { name: file.path })}
      aria-describedby={hintId}
      // The block around it is the tab stop, so that Tab passes over the source and never falls in.
      tabIndex={-1}
      value={file.code.replace(/\n$/, '')}
      wrap="off"
      rows={1}
      cols={1}
      spellCheck={false}
      autoCapitalize="off"
      autoComplete="off"
      autoCorrect="off"
      onKeyDown={handleKey}
      onChange={({ target: { value } }) =>
        onChange({ ...original, code: `${value}\n`, html: highlight(value) })
      }
      // It scrolls to a caret past its end, before the lines under it have grown.
      onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
    />
  );
}
