import type { Language } from '@vitrine/docs-core';
import type { Config } from '../base/config-types.js';

const DEFAULT_LANGUAGE = 'en';
/** The other languages that the shell's own strings come in. */
const BUILT_IN_LANGUAGES = ['zh'];
const RTL_SCRIPTS = new Set([
  'Adlm',
  'Arab',
  'Hebr',
  'Mand',
  'Nkoo',
  'Rohg',
  'Samr',
  'Syrc',
  'Thaa',
]);

/** The configured languages or, with none, the built-in ones that the content has pages in. */
export function getLanguages(config: Config, files: string[]): [Language, ...Language[]] {
  const isUsed = (code: string): boolean =>
    files.some((file) => file.toLowerCase().replace(/x$/, '').endsWith(`.${code}.md`));
  const [first = DEFAULT_LANGUAGE, ...others] = config.languages ?? [
    DEFAULT_LANGUAGE,
    ...BUILT_IN_LANGUAGES.filter(isUsed),
  ];
  return [toLanguage(first), ...others.map(toLanguage)];
}

function toLanguage(entry: NonNullable<Config['languages']>[number]): Language {
  const { code, label, direction } = typeof entry === 'string' ? { code: entry } : entry;
  const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
  const { script = '' } = new Intl.Locale(code).maximize();
  return {
    code,
    label: label ?? name.charAt(0).toUpperCase() + name.slice(1),
    direction: direction ?? (RTL_SCRIPTS.has(script) ? 'rtl' : 'ltr'),
  };
}

/** A text of the config in a language, or else in the site's default one, or else in any. */
export function localize(
  text: string | Record<string, string> | undefined,
  language: string,
  languages: string[],
): string | undefined {
  if (typeof text !== 'object') return text;
  return text[language] ?? text[languages[0] ?? DEFAULT_LANGUAGE] ?? Object.values(text)[0];
}
