import { flattenMessages } from './flattenMessages.js';
import { BUILT_IN } from './messages/built-in.js';
import type { Dictionary } from './types.js';

/** Every text of a language, built in or not, by its whole dotted key. `undefined` if it is unknown. */
export function collectMessages(
  language: string,
  dictionary: Dictionary,
): Map<string, string> | undefined {
  return flattenMessages(language, [...BUILT_IN, dictionary]);
}
