import type { Messages } from '@vitrine/docs-i18n';
import { expect, it } from 'vitest';
import { compiledEn } from './compiled/en.js';
import { compiledZh } from './compiled/zh.js';
import { en } from './en.js';
import { lazyEn } from './lazy/en.js';
import { lazyZh } from './lazy/zh.js';
import { zh } from './zh.js';

function outline(messages: Messages): object {
  return Object.fromEntries(
    Object.entries(messages).map(([key, value]) => [
      key,
      typeof value === 'string'
        ? { blank: value.trim() === '', placeholders: value.match(/\{\{.*?\}\}/g)?.sort() }
        : outline(value),
    ]),
  );
}

it('has the same keys and placeholders in both built-in languages', () => {
  expect(outline(zh)).toEqual(outline(en));
  expect(outline(compiledZh)).toEqual(outline(compiledEn));
  expect(outline(lazyZh)).toEqual(outline(lazyEn));
});
