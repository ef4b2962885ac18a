'use client';

import * as React from 'react';
import { en } from './messages/en.js';
import { translateOver } from './translateOver.js';
import type { Translate } from './types.js';

export const I18nContext: React.Context<Translate | undefined> = React.createContext<
  Translate | undefined
>(undefined);
let english: Translate | undefined;

/** The lookup function of the nearest provider, or the built-in English outside one. */
export function useTranslate(): Translate {
  return React.useContext(I18nContext) ?? (english ??= translateOver([{ en }], { language: 'en' }));
}
