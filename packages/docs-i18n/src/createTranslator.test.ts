import { createTranslator, type Dictionary, type Messages } from '@vitrine/docs-i18n/translator';
import { beforeEach, expect, it, vi } from 'vitest';

beforeEach(() => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

it('has English and Chinese built in', () => {
  const keys = [
    'feedback.question',
    'feedback.submitted',
    'feedback.failed',
    'code.copied',
    'page.backToTop',
  ];
  const t = createTranslator({ language: 'en' });
  expect(keys.map((key) => t(key))).toEqual([
    'Was this page helpful?',
    'Feedback submitted',
    "Couldn't submit feedback. Please try again later.",
    'Copied',
    'Scroll back to top',
  ]);
  expect(createTranslator({ language: 'zh' })('code.copied')).toBe('已复制');
});

it.each<Messages>([{ code: { copy: 'Take' } }, { 'code.copy': 'Take' }])(
  'merges %j over the built-in texts',
  (en) => {
    const t = createTranslator({ language: 'en', dictionary: { en } });
    expect([t('code.copy'), t('code.copied')]).toEqual(['Take', 'Copied']);
    expect(createTranslator({ language: 'en' })('code.copy')).toBe('Copy');
  },
);

it('finds a segment that holds dots', () => {
  const pages = { '/x/v1.2': 'Release', 'https://store.example/a.b': 'Store' };
  const t = createTranslator({ language: 'en', dictionary: { en: { pages } } });
  expect([t('pages./x/v1.2'), t('pages.https://store.example/a.b')]).toEqual(['Release', 'Store']);
});

it('treats the names of built-in properties as ordinary keys', () => {
  const dictionary: Dictionary = JSON.parse('{"en":{"__proto__":{"a":"b"}},"__proto__":{"c":"d"}}');
  const t = createTranslator({ language: 'en', dictionary });
  expect([t('__proto__.a'), t('constructor'), t('code.toString')]).toEqual([
    'b',
    'constructor',
    'code.toString',
  ]);
  expect({}).not.toHaveProperty('a');
  expect(createTranslator({ language: 'constructor' })('code.copy')).toBe('…');
});

it('fills placeholders once, with their values as plain text', () => {
  const t = createTranslator({
    language: 'en',
    dictionary: { en: { line: '{{a}} {{ b }} {{a}} {{toString}}' } },
  });
  expect(t('line', { a: '$& {{b}}', b: 0 })).toBe('$& {{b}} 0 $& {{b}} {{toString}}');
});

it('gives an ellipsis for an unknown language, and logs that once', () => {
  const t = createTranslator({ language: 'tlh' });
  expect([t('code.copy'), t('code.copied'), createTranslator({ language: 'tlh' })('a')]).toEqual([
    '…',
    '…',
    '…',
  ]);
  expect(t.optional('code.copy')).toBeUndefined();
  expect(console.error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"tlh"'));
});

it('falls back to English, and warns once for each language and key', () => {
  const dictionary = { fr: {}, de: {} };
  for (const language of ['fr', 'fr', 'de']) {
    const t = createTranslator({ language, dictionary });
    expect([t('code.copy'), t('code.copy'), t('no.such')]).toEqual(['Copy', 'Copy', 'no.such']);
  }
  expect(console.warn).toHaveBeenCalledTimes(4);
  expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(/"code.copy".*"de"/));
  expect(console.error).not.toHaveBeenCalled();
});

it('gives the key for a group of texts', () => {
  expect(createTranslator({ language: 'en' })('code')).toBe('code');
});

it('tries the fallback language before English', () => {
  const dictionary = { gl: {}, es: { code: { copy: 'Copiar' } } };
  const t = createTranslator({ language: 'gl', fallbackLanguage: 'es', dictionary });
  expect([t('code.copy'), t('code.copied')]).toEqual(['Copiar', 'Copied']);
});

it("puts a regional tag's texts over its base language's", () => {
  const dictionary = { 'zh-TW': { 'code.copy': '複製' }, zh: { 'code.copy': '拷贝', own: '自有' } };
  const t = createTranslator({ language: 'zh-tw', dictionary });
  expect([t('code.copy'), t('own'), t.optional('code.copied')]).toEqual(['複製', '自有', '已复制']);
  expect(createTranslator({ language: 'en-GB' })('code.copy')).toBe('Copy');
  expect(console.warn).not.toHaveBeenCalled();
});

it('looks an optional text up in the language alone, silently', () => {
  const t = createTranslator({ language: 'zh', dictionary: { en: { a: 'A' }, zh: { empty: '' } } });
  expect([t.optional('a'), t.optional('empty'), t('empty')]).toEqual([undefined, '', '']);
  expect(console.warn).not.toHaveBeenCalled();
});
