import { collectMessages } from './collectMessages.js';
import type { Translate, TranslatorOptions } from './types.js';

// Shared by all translators: a server makes one for each page.
const logged = new Set<string>();

function logOnce(level: 'warn' | 'error', message: string): void {
  if (logged.has(message)) return;
  logged.add(message);
  console[level](`Vitrine: ${message}`);
}

/** Makes the lookup function of one language. Under an unknown language every text is `…`. */
export function createTranslator({
  language,
  dictionary = {},
  fallbackLanguage = 'en',
}: TranslatorOptions): Translate {
  const texts = collectMessages(language, dictionary);
  let fallbacks: Map<string, string> | undefined;

  function fallBack(key: string): string | undefined {
    logOnce('warn', `"${key}" has no translation in "${language}". Add it to the dictionary.`);
    fallbacks ??= new Map(
      ['en', fallbackLanguage].flatMap((tag) => [...(collectMessages(tag, dictionary) ?? [])]),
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
