'use client';

import * as React from 'react';
import { en } from './messages/en.js';
import { translateOver } from './translateOver.js';
import type { TranslatorOptions } from './types.js';
import { I18nContext } from './useTranslate.js';

export interface I18nProviderProps extends TranslatorOptions {
  children?: React.ReactNode;
}

/** `I18nProvider` with only English built in, so that a bundle holds no language that it does not show. */
export function LeanI18nProvider({
  language,
  dictionary,
  fallbackLanguage,
  children,
}: I18nProviderProps): React.JSX.Element {
  const translate = React.useMemo(
    () => translateOver([{ en }], { language, dictionary, fallbackLanguage }),
    [language, dictionary, fallbackLanguage],
  );
  return <I18nContext value={translate}>{children}</I18nContext>;
}
