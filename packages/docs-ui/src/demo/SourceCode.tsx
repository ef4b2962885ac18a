'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Code } from '../code/Code.js';

interface SourceCodeProps {
  html: string;
  lineNumbers: boolean;
  hintId: string;
  /** Added to the hint while the reader types. */
  note?: string;
  /** Absent for read-only code. `before` is the text ahead of where the reader clicked. */
  onEdit?(before: string): void;
  /** The field, once there is one. */
  children?: React.ReactNode;
}

/** A demo's preview or one of its files, where a click or Enter asks to edit. */
export function SourceCode({ hintId, note, onEdit, ...code }: SourceCodeProps): React.JSX.Element {
  const t = useTranslate();

  function editAtClick({ target, currentTarget: pre }: React.MouseEvent<HTMLElement>) {
    const selection = getSelection();
    // A reader who drags over the text wants to copy it, and a click on the block itself is on a scrollbar.
    if (target === pre || target instanceof HTMLTextAreaElement || selection?.toString()) return;
    const range = new Range();
    range.setStart(pre, 0);
    if (selection?.focusNode && pre.contains(selection.focusNode)) {
      range.setEnd(selection.focusNode, selection.focusOffset);
    }
    onEdit?.(range.toString());
  }

  function editOnEnter(event: React.KeyboardEvent) {
    if (event.key !== 'Enter' || event.target !== event.currentTarget) return;
    event.preventDefault();
    onEdit?.('');
  }

  return (
    <>
      <Code
        {...code}
        {...(onEdit && {
          'aria-describedby': hintId,
          onClick: editAtClick,
          onKeyDown: editOnEnter,
        })}
      />
      {onEdit && (
        <p id={hintId} className="vt-edit-hint vt-js">
          <span>{t('demo.editHint')}</span>
          <span>
            {t('demo.leaveHint')} {note}
          </span>
        </p>
      )}
    </>
  );
}
