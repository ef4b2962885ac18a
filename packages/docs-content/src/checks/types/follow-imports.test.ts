import { checkSite } from '@vitrine/docs-content';
import { expect, it } from 'vitest';
import { createSite } from '../../testing/compile.js';

it('checks the TypeScript twin of a .js file that a demo imports, and counts it as used', async () => {
  const root = createSite({
    'tsconfig.json': '{ "compilerOptions": { "lib": ["ES5"], "types": [] } }',
    'content/index.md': '# Home\n\n{{"demo": "Basic.tsx"}}',
    'content/Basic.tsx': "import Cell from './Cell.js';\nexport default () => Cell();",
    'content/Cell.js': 'export default () => 1;',
    'content/Cell.tsx': 'export default (): string => 1;',
  });

  expect((await checkSite({ root })).findings).toMatchObject([
    { kind: 'type', file: 'content/Cell.tsx', line: 1 },
  ]);
});
