'use client';

import * as React from 'react';
import { createTranslator } from './createTranslator.js';
import type { I18nProviderProps } from './LeanI18nProvider.js';
import { I18nContext } from './useTranslate.js';

/** Sets the language of everything inside it. Keep `dictionary` the same object between renders. */
export function I18nProvider({
  language,
  dictionary,
  fallbackLanguage,
  children,
}: I18nProviderProps): React.JSX.Element {
  const translate = React.useMemo(
    () => createTranslator({ language, dictionary, fallbackLanguage }),
    [language, dictionary, fallbackLanguage],
  );
  return <I18nContext value={translate}>{children}</I18nContext>;
}
