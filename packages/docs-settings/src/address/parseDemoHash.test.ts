import { parseDemoHash } from '@vitrine/docs-settings';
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
