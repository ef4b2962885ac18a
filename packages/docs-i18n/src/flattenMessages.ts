import type { Dictionary, Messages } from './types.js';

function flatten(messages: Messages, prefix: string, texts: Map<string, string>): void {
  for (const [key, value] of Object.entries(messages)) {
    if (typeof value === 'string') texts.set(prefix + key, value);
    else if (value) flatten(value, `${prefix}${key}.`, texts);
  }
}

/**
 * Every text of a language by its whole dotted key, or `undefined` for an unknown language.
 * Flat keys make a dot inside a segment ordinary, and a `Map` makes `__proto__` ordinary.
 */
export function flattenMessages(
  language: string,
  dictionaries: Dictionary[],
): Map<string, string> | undefined {
  const subtags = String(language).toLowerCase().split('-');
  const sources = dictionaries.flatMap((dictionary) => Object.entries(dictionary));
  let texts: Map<string, string> | undefined;
  // From the general to the particular, so that `zh-CN` overwrites `zh`.
  for (let length = 1; length <= subtags.length; length += 1) {
    const tag = subtags.slice(0, length).join('-');
    for (const [name, messages] of sources) {
      if (messages && name.toLowerCase() === tag) flatten(messages, '', (texts ??= new Map()));
    }
  }
  return texts;
}
