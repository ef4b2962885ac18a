import { flattenMessages } from './flattenMessages.js';
import type { Dictionary, Translate, TranslatorOptions } from './types.js';

// Shared by all translators: a server makes one for each page.
const logged = new Set<string>();

function logOnce(level: 'warn' | 'error', message: string): void {
  if (logged.has(message)) return;
  logged.add(message);
  console[level](`Vitrine: ${message}`);
}

/** A translator whose dictionary is merged over `builtIn`, which decides what a bundle has to hold. */
export function translateOver(
  builtIn: Dictionary[],
  { language, dictionary = {}, fallbackLanguage = 'en' }: TranslatorOptions,
): Translate {
  const texts = flattenMessages(language, [...builtIn, dictionary]);
  let fallbacks: Map<string, string> | undefined;

  function fallBack(key: string): string | undefined {
    logOnce('warn', `"${key}" has no translation in "${language}". Add it to the dictionary.`);
    fallbacks ??= new Map(
      ['en', fallbackLanguage].flatMap((tag) => [
        ...(flattenMessages(tag, [...builtIn, dictionary]) ?? []),
      ]),
    );
    return fallbacks.get(key);
  }

  function translate(key: string, params: Parameters<Translate>[1] = {}): string {
    if (!texts) {
      logOnce('error', `the language "${language}" is unknown. Add it to the dictionary.`);
      return '…';
    }
    const text = texts.get(key) ?? fallBack(key);
    if (text === undefined) return key;
    return text.replace(/\{\{\s*([^{}\s]+)\s*\}\}/g, (placeholder, name: string) =>
      Object.hasOwn(params, name) ? String(params[name] ?? placeholder) : placeholder,
    );
  }

  return Object.assign(translate, { optional: (key: string) => texts?.get(key) });
}
