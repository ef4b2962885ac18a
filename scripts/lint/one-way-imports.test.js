import { join, relative } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, it } from 'vitest';
import { createTempSite } from '../../packages/docs-content/src/testing/temp-site.ts';
import { oneWayImports } from './one-way-imports.js';

async function lint(files, levels = []) {
  const cwd = createTempSite(files);
  const overrideConfig = {
    files: ['**/*.ts'],
    languageOptions: { parser: tseslint.parser },
    plugins: { own: { rules: { rule: oneWayImports } } },
    rules: { 'own/rule': ['error', levels] },
  };
  const results = await new ESLint({ cwd, overrideConfigFile: true, overrideConfig }).lintFiles(
    'src',
  );
  return results
    .flatMap(({ filePath, messages }) =>
      messages.map(({ message }) => `${relative(join(cwd, 'src'), filePath)}: ${message}`),
    )
    .sort();
}

it('finds files in a circle, through types and import() too', async () => {
  const found = await lint({
    'src/a.ts': "import type { B } from './b.js';",
    'src/b.ts': "export * from './c.js';",
    'src/c.ts': "export const load = () => import('./a.js');",
    'src/d.ts': "import './a.js';",
  });
  expect(found).toHaveLength(3);
  expect(found[0]).toBe('a.ts: This import closes a circle: a.ts → b.ts → c.ts → a.ts.');
});

it('finds two folders that import each other, though no files form a circle', async () => {
  const found = await lint({
    'src/x/one/a.ts': "import '../two/b.js';",
    'src/x/two/b.ts': '',
    'src/x/two/c.ts': "import '../one/d.js';",
    'src/x/one/d.ts': '',
  });
  expect(found).toEqual([
    'x/one/a.ts: This import closes a circle: x/one → x/two → x/one.',
    'x/two/c.ts: This import closes a circle: x/two → x/one → x/two.',
  ]);
});

it('finds an import from a higher level', async () => {
  const files = { 'src/low/a.ts': "import '../high/b.js';", 'src/high/b.ts': '' };
  expect(await lint(files, [['high'], ['low']])).toEqual([
    'low/a.ts: high/ is above low/, so move what they share down.',
  ]);
  expect(await lint(files, [['low'], ['high']])).toEqual([]);
});
