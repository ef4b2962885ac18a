import { parseDemoHash } from '@vitrine/docs-settings';
import fc from 'fast-check';
import { expect, it } from 'vitest';

it.each([
  ['#BasicGrid.tsx', { name: 'BasicGrid', codeVariant: 'TS' }],
  ['BasicGrid.js', { name: 'BasicGrid', codeVariant: 'JS' }],
  ['#tailwind-BasicGrid.js', { name: 'BasicGrid', codeVariant: 'JS', codeStyling: 'tailwind' }],
  ['#system-A.tsx', { name: 'A', codeVariant: 'TS', codeStyling: 'system' }],
  ['#system-css-A.tsx', { name: 'css-A', codeVariant: 'TS', codeStyling: 'css' }],
  ['#css-tailwind-A.js', { name: 'tailwind-A', codeVariant: 'JS', codeStyling: 'tailwind' }],
  ['#%E8%A1%A8.js', { name: '表', codeVariant: 'JS' }],
  ['#100%.js', { name: '100%', codeVariant: 'JS' }],
  ['#tailwind-setup', undefined],
  ['#package.json', undefined],
  ['', undefined],
])('reads "%s"', (hash, demo) => {
  expect(parseDemoHash(hash)).toStrictEqual(demo);
});

it('reads any hash, and gives back the name of any demo', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'%#.\n', '%E8', '.js'),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      expect(parseDemoHash(`#${name}`) !== undefined).toBe(name.endsWith('.js'));
      expect(parseDemoHash(`#tailwind-${encodeURIComponent(name)}.tsx`)).toEqual({
        name,
        codeVariant: 'TS',
        codeStyling: 'tailwind',
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
