import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findStylesheetReferences } from './stylesheet-references.js';

const RUNS = { seed: 1, numRuns: 1000 };
const css = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 20, size: 'max' });
const WORDS = ['url(', '@import ', 'composes:', ' from ', 'a.css', ..."()';{}?# "];

it('gives each reference the range where it is written, whatever the stylesheet', () => {
  fc.assert(
    fc.property(css(...WORDS, '/*', '*/', ...'"\\\n'), (text) => {
      for (const { specifier, start, end } of findStylesheetReferences(text)) {
        expect(text.slice(start, end)).toBe(specifier);
      }
    }),
    RUNS,
  );
});

it('finds none in a comment or a string', () => {
  fc.assert(
    fc.property(css(...WORDS), (text) => {
      const found = findStylesheetReferences(
        `/*${text}*/ a { content: "${text}"; mask: url(b.svg) }`,
      );
      expect(found.map(({ specifier }) => specifier)).toEqual(['b.svg']);
    }),
    RUNS,
  );
});
