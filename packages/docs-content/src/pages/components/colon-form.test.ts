import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parsePage } from '../parse-page.js';
import { renderPage } from '../render-page.js';

const RUNS = { seed: 1, numRuns: 200 };
const made = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 12, size: 'max' });

async function readLabel(opener: string) {
  const source = `::::tabs\n:::tab${opener}\n:::\n::::`;
  const parsed = await parsePage({ file: 'a.md', source });
  const context = { t: String, resolveLink: String, resolveImage: (src) => ({ src }), blocks: [] };
  const [tabs] = renderPage(parsed, context).body;
  return { label: tabs?.children?.[0]?.label, diagnostics: parsed.diagnostics };
}

it('keeps any label as it is, escaped after the name or quoted in braces', () =>
  fc.assert(
    fc.asyncProperty(made(..."a1中'`\\<>&{}[]*_#:=,", 'a b', '&amp;'), async (label) => {
      const escaped = label.replace(/[!-/:-@[-`{-~]/g, '\\$&');
      expect(await readLabel(` ${escaped}`)).toEqual({ label, diagnostics: [] });
      expect(await readLabel(`{label="${label}"}`)).toEqual({ label, diagnostics: [] });
    }),
    RUNS,
  ));

it('gives a label, or an error on its line, whatever follows the name', () =>
  fc.assert(
    fc.asyncProperty(made(...' a"\'`\\{}[]=,', 'label', 'default'), async (rest) => {
      const { label, diagnostics } = await readLabel(` ${rest}`);
      expect(Boolean(label) || diagnostics.length > 0).toBe(true);
      expect(diagnostics.filter(({ line }) => line !== 2)).toEqual([]);
    }),
    RUNS,
  ));
