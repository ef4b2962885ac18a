export { createTranslator } from './createTranslator.js';
export { I18nProvider, useTranslate } from './I18nProvider.js';
export type { I18nProviderProps } from './I18nProvider.js';
export type { Dictionary, Messages, Translate, TranslatorOptions } from './types.js';
