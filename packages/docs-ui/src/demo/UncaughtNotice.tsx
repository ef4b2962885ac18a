'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';
import { describeError } from './describe-error.js';

interface UncaughtNoticeProps {
  error: unknown;
  onDismiss(): void;
}

/** Made of spans, as a stage may be in a sentence. */
export function UncaughtNotice({ error, onDismiss }: UncaughtNoticeProps): React.JSX.Element {
  const t = useLazyTranslate();
  return (
    <span className="vt-edit-problem" role="alert">
      <Icon name="error" />
      <span>
        <b>{t('demo.uncaught')}</b> <samp dir="auto">{describeError(error)}</samp>
      </span>
      <button
        type="button"
        className="vt-icon-button"
        aria-label={t('demo.dismiss')}
        onClick={onDismiss}
      >
        <Icon name="close" />
      </button>
    </span>
  );
}
