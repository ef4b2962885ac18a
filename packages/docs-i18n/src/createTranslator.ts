import { BUILT_IN } from './messages/built-in.js';
import { translateOver } from './translateOver.js';
import type { Translate, TranslatorOptions } from './types.js';

/** Makes the lookup function of one language. Under an unknown language every text is `…`. */
export function createTranslator(options: TranslatorOptions): Translate {
  return translateOver(BUILT_IN, options);
}
