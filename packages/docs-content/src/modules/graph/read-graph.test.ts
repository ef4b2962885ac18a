import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  compileDemo,
  COMPONENT,
  failureOf,
  installed,
  page,
  textOf,
} from '../../demos/testing/compile-demo.js';

const LEAD = 'content/index.md:3: The demo "Basic" cannot be built:';
const SYNTAX_HINT = 'Correct the code on that line, or just before it.';

function aliases(paths: Record<string, string[]>, name = 'tsconfig.json') {
  return { [name]: JSON.stringify({ compilerOptions: { paths } }) };
}

describe("a demo's files", () => {
  it('are all shown, through every kind of import and a cycle', async () => {
    const { code, module } = await compileDemo({
      ...page({ demo: 'grid/Basic.tsx' }),
      ...installed('kit', '1.0.0'),
      ...installed('shapes', '1.0.0'),
      'content/grid/Basic.tsx': `import { rows } from './rows';\nimport { Shape } from 'shapes';\nconst load = (_: Shape) => [rows, import('./Lazy.js')];\n${COMPONENT}`,
      'content/grid/rows.ts': `export { ids as rows } from '../ids';\nexport type Row = import('./row').Row;`,
      'content/grid/row.ts': 'export type Row = 1;',
      'content/grid/Lazy.tsx': `export { default } from 'kit';`,
      'content/ids/index.ts': `import '../grid/rows';\nexport { default as ids } from './ids.json';`,
      'content/ids/ids.json': '[1]',
    });

    expect(Object.keys(code('TS'))).toEqual([
      'grid/Basic.tsx',
      'grid/rows.ts',
      'ids/index.ts',
      'ids/ids.json',
      'grid/row.ts',
      'grid/Lazy.tsx',
    ]);
    expect(Object.keys(code('JS'))).toEqual([
      'grid/Basic.jsx',
      'grid/rows.js',
      'ids/index.js',
      'ids/ids.json',
      'grid/Lazy.jsx',
    ]);
    expect(code('TS')['grid/Basic.tsx']).toContain(`import('./Lazy.js')`);
    expect(code('JS')['grid/Basic.jsx']).toContain(`import('./Lazy.jsx')`);
    expect(module?.imports).toEqual(['kit']);
  });

  it('stay text, and as written in a JavaScript demo', async () => {
    const written = `export default ()=><p>{"</script><b>&amp;"}</p>`;
    const { source } = await compileDemo({ 'content/Basic.js': `\uFEFF${written}\r\n` });

    expect(Object.keys(source.files)).toEqual(['JS']);
    expect(source.files.JS?.[0]).toMatchObject({ path: 'Basic.jsx', code: `${written}\n` });
    expect(textOf(source.files.JS?.[0]?.html)).toBe(written);
  });

  it.each(['tsconfig.json', 'jsconfig.json'])(
    'include those behind an alias of %s',
    async (name) => {
      const { code, source, site, root, variant } = await compileDemo({
        ...aliases({ '@/*': ['./lib/*'] }, name),
        'content/Basic.tsx': `import { rows } from '@/rows';\nexport default () => rows;\n`,
        'lib/rows/index.ts': 'export const rows = [];\n',
      });

      expect(code('TS')).toEqual({
        'content/Basic.tsx': `import { rows } from '../lib/rows';\nexport default () => rows;\n`,
        'lib/rows/index.ts': 'export const rows = [];\n',
      });
      expect(code('JS')['content/Basic.jsx']).toContain(`from '../lib/rows'`);
      expect(Object.keys(source.dependencies)).toEqual(['react', 'react-dom']);
      expect(variant.exportable).toBeUndefined();
      expect(site.dependencies).toEqual(
        expect.arrayContaining([join(root, name), join(root, 'lib/rows/index.ts')]),
      );
    },
  );

  it.each([
    ['published', installed('acme', '2.0.0'), undefined],
    ['private', installed('acme', '2.0.0', { private: true }), false],
    ['not installed', { 'package.json': '{ "name": "acme" }' }, false],
  ])('leave out an aliased library that is %s', async (_, files, exportable) => {
    const { code, module, variant } = await compileDemo({
      ...files,
      ...aliases({ acme: ['./src/index.ts'] }),
      'content/Basic.tsx': `export { default } from 'acme';\n`,
      'src/index.ts': 'export default () => null;',
    });

    expect(code('TS')).toEqual({ 'Basic.tsx': `export { default } from 'acme';\n` });
    expect(module?.imports).toEqual(['acme']);
    expect(variant.exportable).toBe(exportable);
  });

  it.each([
    [3, /^export default "data:image\/png;base64,AAAA";\n$/, undefined],
    [200_000, /^export default "\/_vitrine\/demos\/\w+\.png";\n$/, false],
  ])('hold an image of %i bytes as a module', async (size, text, exportable) => {
    const { source, variant } = await compileDemo({
      'content/Basic.tsx': `import logo from './logo.png';\nexport default () => <img src={logo} />;`,
      'content/logo.png': new Uint8Array(size),
    });

    expect(source.files.JS?.[1]).toMatchObject({
      path: 'logo.png.js',
      hidden: true,
      code: expect.stringMatching(text),
    });
    expect(variant.exportable).toBe(exportable);
  });
});

describe('a broken demo', () => {
  it.each([
    ['./Rows', 'which does not exist.', 'Did you mean "./rows"?'],
    ['./calendar', 'which does not exist.', 'Create the file, or correct the path.'],
    ['/rows', 'which is an absolute path.', 'Use a path that starts with "./" or "../".'],
    [
      '@/gone',
      'an alias of lib/gone, which does not exist.',
      'Create the file, or correct the import or the alias.',
    ],
    [
      '@acme/gone/a',
      'which is neither an installed package nor a path alias of a file.',
      'Install "@acme/gone" in the site, or start the path with "./" if it is a file.',
    ],
    [
      'kit/Buton',
      'which the package "kit" does not provide.',
      'Check the path against version 1.2.0, which is the one installed.',
    ],
    ['node:fs', 'which is part of Node.js.', 'Remove it: a demo runs in the browser.'],
  ])('names the import of %s', async (specifier, cause, hint) => {
    expect(
      await failureOf({
        ...aliases({ '@/*': ['./lib/*'] }),
        ...installed('kit', '1.2.0', { exports: { './*': { import: './esm/*.js' } } }),
        'node_modules/kit/esm/Button.js': '',
        'content/Basic.tsx': `import './rows';\n${COMPONENT}`,
        'content/rows.ts': `import 'kit/Button';\nimport '${specifier}';`,
      }),
    ).toBe(`${LEAD} content/rows.ts:2 imports "${specifier}", ${cause}\n  Hint: ${hint}`);
  });

  it.each([
    ['a.ts', '\nconst a = ;', ':2 has a syntax error. Expression expected.', SYNTAX_HINT],
    ['a.json', '{\n"a": 1,\n}', ':3 has a syntax error. This is not valid JSON.', SYNTAX_HINT],
    [
      'a.css',
      'a { color: red }\n..b { color: red }',
      `:2 has a syntax error. Expected identifier in class selector, got Delim('.').`,
      SYNTAX_HINT,
    ],
    [
      'b.css',
      '\na { background: url(gone.png) }',
      ':2 refers to "gone.png", which does not exist.',
      'Create the file, or correct the path.',
    ],
    [
      'b.ts',
      Uint8Array.of(10, 0xe9, 10),
      ':2 cannot be read. The file has a broken character, so it is not UTF-8. It may be in an older encoding, such as Windows-1252 or GBK.',
      'Save the file as UTF-8 (in most editors, "Save with encoding").',
    ],
    [
      'b.ts',
      Buffer.from('\uFEFFexport {};', 'utf16le'),
      ':1 cannot be read. The file is UTF-16, and code that is imported must be UTF-8.',
      'Save the file as UTF-8 (in most editors, "Save with encoding").',
    ],
    [
      'b.json',
      new Uint8Array(11 * 1024 * 1024),
      ' is larger than 10 MB.',
      'Move the data to public/ and fetch it, or generate it in the demo.',
    ],
  ])('names the fault in %s', async (name, content, cause, hint) => {
    expect(
      await failureOf({
        'content/Basic.tsx': `import './${name}';\n${COMPONENT}`,
        [`content/${name}`]: content,
      }),
    ).toBe(`${LEAD} content/${name}${cause}\n  Hint: ${hint}`);
  });

  it('is reported on each page that shows it', async () => {
    const text =
      'content/Basic.tsx:1 has no default export.\n  Hint: Put "export default" before the component to show.';

    expect(
      await failureOf({
        'content/Basic.tsx': 'const Basic = () => null;\nexport default interface Props {}',
        'content/other.md': '# Other\n\nText.\n\n{{"component": "Basic.tsx"}}',
      }),
    ).toBe(`${LEAD} ${text}\ncontent/other.md:5: The component "Basic" cannot be built: ${text}`);
  });

  it('may not reach a whole code base', async () => {
    const chain = Array.from({ length: 1001 }, (_, n) => [
      `content/n${n}.ts`,
      `import './n${(n + 1) % 1001}';`,
    ]);

    expect(
      await failureOf({
        'content/Basic.tsx': `import './n0';\n${COMPONENT}`,
        ...Object.fromEntries(chain),
      }),
    ).toBe(
      `${LEAD} content/Basic.tsx reaches more than 1,000 files.\n  Hint: Import your library by its package name, so that its files are not part of the demo.`,
    );
  });
});
