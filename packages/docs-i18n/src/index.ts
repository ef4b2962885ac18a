export { I18nProvider } from './I18nProvider.js';
export { LeanI18nProvider, type I18nProviderProps } from './LeanI18nProvider.js';
export type { Dictionary, Messages, Translate, TranslatorOptions } from './types.js';
export { useTranslate } from './useTranslate.js';
