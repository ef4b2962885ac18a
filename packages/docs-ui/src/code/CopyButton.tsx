'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import { clsx } from 'clsx';
import * as React from 'react';
import { clickEvent } from '../analytics/click-event.js';
import { Icon } from '../icons/Icon.js';

export interface CopyButtonProps {
  /** What to copy, or a function that gives it on the click. */
  text: string | (() => string | Promise<string>);
  /** The button's accessible name. */
  label?: string;
  /**
   * How long it says "Copied", in milliseconds.
   * @default 1200
   */
  duration?: number;
  className?: string;
  /** @default 'copy' */
  icon?: 'copy' | 'link';
  /** What it says in place of "Copy". */
  children?: React.ReactNode;
}

async function writeToClipboard(text: string | Promise<string>) {
  if (typeof text === 'string' || typeof ClipboardItem === 'undefined') {
    return navigator.clipboard.writeText(typeof text === 'string' ? text : await text);
  }
  // Safari allows a write only during the click, so it has to begin before the text arrives.
  const blob = text.then((value) => new Blob([value], { type: 'text/plain' }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])]);
}

/** Says "Copied" when it has, and nothing when the browser refuses. */
export function CopyButton(props: CopyButtonProps): React.JSX.Element {
  const { text, label, duration = 1200, className, icon = 'copy', children } = props;
  const t = useTranslate();
  const [copies, setCopies] = React.useState(0);
  const copied = copies > 0;

  React.useEffect(() => {
    if (copies === 0) return;
    const timer = setTimeout(() => setCopies(0), duration);
    return () => clearTimeout(timer);
  }, [copies, duration]);

  async function copy() {
    try {
      await writeToClipboard(typeof text === 'string' ? text : text());
      setCopies((count) => count + 1);
    } catch {
      // The reader can still select the text.
    }
  }

  return (
    <button
      type="button"
      className={clsx('vt-button vt-copy vt-js', className)}
      aria-label={copied ? undefined : label}
      data-copied={copied || undefined}
      {...clickEvent('copy')}
      onClick={copy}
    >
      <Icon name={copied ? 'check' : icon} />
      <span aria-live="polite">{copied ? t('code.copied') : (children ?? t('code.copy'))}</span>
    </button>
  );
}
