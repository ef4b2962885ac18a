import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Config } from '../../base/config-types.js';
import { pathFrom } from '../../base/files/site-path.js';
import { installed } from '../../demos/testing/compile-demo.js';
import { createTempSite, type SiteFiles } from '../../testing/temp-site.js';
import { createDemoContext } from '../context.js';
import { createResolver } from './resolver.js';

const paths = (map: object) => JSON.stringify({ compilerOptions: { paths: map } });

/** The file that an import in a library beside the site leads to, or else the kind of result. */
function resolveInLibrary(specifier: string, files: SiteFiles = {}): string {
  const folder = createTempSite({
    'docs/tsconfig.json': paths({ '@/*': ['./*'], tokens: ['../tokens'] }),
    'docs/rows.ts': '',
    'docs/site.ts': '',
    'ui/package.json': '{ "name": "ui", "imports": { "#kit": "kit", "#own/*": "./*" } }',
    'ui/tsconfig.json': paths({ '@/*': ['./*'] }),
    'ui/rows.ts': '',
    'ui/Rows.tsx': '',
    'tokens/package.json': '{ "main": "src/all.js" }',
    'tokens/src/all.ts': '',
    ...installed('kit', '1.0.0', { exports: { '.': './kit.js', './style': './kit.css' } }),
    'node_modules/kit/kit.js': '',
    'node_modules/kit/kit.css': '',
    ...files,
  });
  mkdirSync(join(folder, 'node_modules/@acme'));
  symlinkSync(join(folder, 'tokens'), join(folder, 'node_modules/@acme/tokens'), 'junction');
  const { context } = createDemoContext(join(folder, 'docs'), {} as Config, 'demos');
  const found = createResolver(context, 'library')(specifier, join(folder, 'ui/index.ts'));
  return found.kind === 'file' ? pathFrom(folder, found.file) : found.kind;
}

it.each([
  ['./rows', 'ui/rows.ts'],
  ['./rows.js', 'ui/rows.ts'],
  ['./Rows', 'ui/Rows.tsx'],
  ['@/rows', 'ui/rows.ts'],
  ['@/site', 'docs/site.ts'],
  ['#own/rows', 'ui/rows.ts'],
  ['ui/rows', 'ui/rows.ts'],
  ['@acme/tokens', 'tokens/src/all.ts'],
  ['kit/style', 'node_modules/kit/kit.css'],
])('takes %s for %s', (specifier, file) => {
  expect(resolveInLibrary(specifier)).toBe(file);
});

it.each([
  'kit',
  '#kit',
  'fs',
  'node:fs',
  'react/jsx-runtime',
  'server-only',
  'virtual:icons',
  'raw-loader!./rows',
  '../tokens',
  'tokens',
])('leaves %s to the bundler', (specifier) => {
  expect(resolveInLibrary(specifier)).toBe('external');
});

it.each(['./gone', './ROWS', '@/gone', '#gone', '#own/gone', 'gone', 'kit/gone', 'ui/gone'])(
  'knows that %s leads nowhere',
  (specifier) => {
    expect(resolveInLibrary(specifier)).toBe('missing');
  },
);

it.each(['ui/tsconfig.json', 'ui/package.json'])('gets past a broken %s', (file) => {
  const broken = { [file]: '{ "extends": "gone"' };
  expect(resolveInLibrary('./rows', broken)).toBe('ui/rows.ts');
  expect(resolveInLibrary('@/site', broken)).toBe('docs/site.ts');
});
