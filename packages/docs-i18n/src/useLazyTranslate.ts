'use client';

import * as React from 'react';
import { lazyEn } from './messages/lazy/en.js';
import { translateOver } from './translateOver.js';
import type { Translate } from './types.js';
import { useTranslate } from './useTranslate.js';

const english = translateOver([{ en: lazyEn }], { language: 'en' });

/** `useTranslate` for code that loads on demand: it brings the English that `LeanI18nProvider` leaves out. */
export function useLazyTranslate(): Translate {
  const t = useTranslate();
  return React.useMemo(() => {
    const pick = (key: string) =>
      t.optional(key) === undefined && english.optional(key) !== undefined ? english : t;
    const translate = (...[key, params]: Parameters<Translate>) => pick(key)(key, params);
    return Object.assign(translate, { optional: t.optional });
  }, [t]);
}
