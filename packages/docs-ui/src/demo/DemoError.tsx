'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';
import { describeError } from './describe-error.js';

interface DemoErrorProps {
  message: string;
  error?: unknown;
  onRetry(): void;
}

export function DemoError({ message, error, onRetry }: DemoErrorProps): React.JSX.Element {
  const t = useTranslate();
  return (
    <div className="vt-demo-message" data-kind="error" role="alert">
      <Icon name="error" />
      <p>{message}</p>
      {error !== undefined && <samp dir="ltr">{describeError(error)}</samp>}
      <button type="button" className="vt-button" data-outlined onClick={onRetry}>
        <Icon name="reset" />
        {t('demo.retry')}
      </button>
    </div>
  );
}
