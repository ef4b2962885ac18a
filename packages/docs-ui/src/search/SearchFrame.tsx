'use client';
import * as React from 'react';
import { createPortal } from 'react-dom';
import { DIALOG_CSS } from './dialog-css.js';

interface SearchFrameProps {
  label: string;
  onClose(): void;
  children: React.ReactNode;
}

/** The browser's own modal dialog. Material UI's would be most of what search has to load. */
export function SearchFrame({ label, onClose, children }: SearchFrameProps): React.JSX.Element {
  const dialog = React.useRef<HTMLDialogElement>(null);
  React.useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  function dismiss(event: React.SyntheticEvent) {
    event.preventDefault();
    onClose();
  }

  return createPortal(
    <div className="vt-shell">
      <dialog
        ref={dialog}
        className="vt-search-dialog"
        aria-label={label}
        onCancel={dismiss}
        // A browser closes it on a second Escape without asking.
        onKeyDown={(event) => event.key === 'Escape' && dismiss(event)}
        // Its children cover it, so only a press on the backdrop has it as its target.
        onMouseDown={(event) => event.target === event.currentTarget && dismiss(event)}
      >
        <style>{DIALOG_CSS}</style>
        <div>{children}</div>
      </dialog>
    </div>,
    // Out of the app bar and the article, and so of their styles.
    document.body,
  );
}
