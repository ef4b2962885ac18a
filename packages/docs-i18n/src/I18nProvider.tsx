'use client';

import * as React from 'react';
import { createTranslator } from './createTranslator.js';
import type { Translate, TranslatorOptions } from './types.js';

const I18nContext = React.createContext<Translate | undefined>(undefined);
let english: Translate | undefined;

export interface I18nProviderProps extends TranslatorOptions {
  children?: React.ReactNode;
}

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

/** The lookup function of the nearest `I18nProvider`, or the built-in English outside one. */
export function useTranslate(): Translate {
  return React.useContext(I18nContext) ?? (english ??= createTranslator({ language: 'en' }));
}
