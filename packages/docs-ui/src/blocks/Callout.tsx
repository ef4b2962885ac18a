'use client';
import type { CalloutKind } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';

interface CalloutProps {
  kind: CalloutKind;
  title?: string;
  children: React.ReactNode;
}

export function Callout({ kind, title, children }: CalloutProps): React.JSX.Element {
  const t = useTranslate();
  return (
    <div className="vt-callout" data-kind={kind} role="note" aria-label={t(`callout.${kind}`)}>
      <Icon name={kind} />
      <div>
        {title && <p className="vt-callout-title">{title}</p>}
        {children}
      </div>
    </div>
  );
}
