'use client';
import type { NavFlags, NavNode } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';

const STATES = ['newFeature', 'planned', 'unstable', 'draft'] as const;

export function Badges({ flags }: { flags: NavFlags & Pick<NavNode, 'draft'> }): React.JSX.Element {
  const t = useTranslate();
  const names = [...(flags.plan ? [flags.plan] : []), ...STATES.filter((state) => flags[state])];
  return (
    <>
      {names.map((name) => {
        const description = t(`badge.${name}Description`);
        return (
          <span
            key={name}
            className="vt-badge"
            data-badge={name}
            role="img"
            aria-label={description}
            title={description}
          >
            {t(`badge.${name}`)}
          </span>
        );
      })}
    </>
  );
}
