import { checkSite } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import { createSite } from '../../testing/compile.js';
import type { SiteFiles } from '../../testing/temp-site.js';

const json = JSON.stringify;
const installed = (version: string) => ({
  'node_modules/typescript/package.json': json({ name: 'typescript', version }),
});
const named = (version: string) => ({
  ...installed(version),
  'package.json': json({ devDependencies: { typescript: version } }),
});

/** The line and code of each type error in a demo that starts with these lines. */
async function check(lines: string[], compilerOptions: object, files: SiteFiles) {
  const root = createSite({
    'tsconfig.json': json({ compilerOptions }),
    'content/index.md': '# Home\n\n{{"demo": "Demo.tsx"}}',
    'content/Demo.tsx': [...lines, 'export default () => null;'].join('\n'),
    ...files,
  });
  const { findings } = await checkSite({ root });
  return findings.map(({ line, message }) => `${line} ${/TS\d+/.exec(message) ?? message}`);
}

describe('a tsconfig that leaves out `strict` and `types`', () => {
  const lines = ['export const same = (value) => value;', 'export const name = FROM_TYPES;'];
  const types = { 'node_modules/@types/globals/index.d.ts': 'declare const FROM_TYPES: string;' };

  it.each([
    ['5', named('5.9.3'), []],
    ['none but ours', installed('6.0.3'), []],
    ['6', named('6.0.3'), ['1 TS7006', '2 TS2304']],
    ['7', named('7.1.2'), ['1 TS7006', '2 TS2304']],
  ])("has the defaults of the project's TypeScript: %s", async (_name, files, errors) => {
    expect(await check(lines, { lib: ['ES5'] }, { ...types, ...files })).toEqual(errors);
  });
});

it('checks with options that TypeScript 6 deprecates, and with one that it does not know', async () => {
  const options = {
    lib: ['ES5'],
    target: 'ES5',
    moduleResolution: 'node',
    baseUrl: '.',
    downlevelIteration: true,
    esModuleInterop: false,
    checkers: 4,
  };
  const lines = ["import { size } from 'src/size';", 'export const text: string = size;'];
  const files = { ...named('5.9.3'), 'src/size.ts': 'export const size = 1;' };
  expect(await check(lines, options, files)).toEqual(['2 TS2322']);
});

it.each([{ target: 'es2025' }, { lib: ['es2025'] }])(
  'knows %j, and `#/` imports',
  async (options) => {
    const lines = [
      "import { size } from '#/size.ts';",
      "export const pattern: string = RegExp.escape('.');",
      'export const text: string = size;',
      // A later edition has this.
      'export const now = Temporal.Now;',
    ];
    const files = {
      'package.json': json({ imports: { '#/*': './src/*' } }),
      'src/size.ts': 'export const size = 1;',
    };
    expect(await check(lines, options, files)).toEqual(['3 TS2322', '4 TS2304']);
  },
);
