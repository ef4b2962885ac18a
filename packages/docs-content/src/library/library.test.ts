import { mkdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkSite, compileSite } from '@vitrine/docs-content';
import { JSDOM } from 'jsdom';
import { describe, expect, it } from 'vitest';
import { findBlocks, installed, page } from '../demos/testing/compile-demo.js';
import { getFailure } from '../testing/compile.js';
import { createTempSite, writeFiles } from '../testing/temp-site.js';

const PATHS = { '@acme/ui': ['../ui/src/index.ts'], '@acme/ui/*': ['../ui/src/*'] };

/** A site beside the source of a library, which its tsconfig names `@acme/ui`. */
function createWorkspace(config: object, ui = {}, site = {}) {
  const folder = createTempSite({});
  writeFiles(join(folder, 'ui'), {
    'package.json': '{ "name": "@acme/ui", "version": "1.2.0", "exports": "./src/index.ts" }',
    'src/index.ts': "export * from './Button';",
    'src/Button.tsx': 'export const Button = () => <button className="p-4" />;',
    ...ui,
  });
  const root = join(folder, 'docs');
  writeFiles(root, {
    'vitrine.config.ts': `export default ${JSON.stringify({ title: 'Acme', ...config })};`,
    'tsconfig.json': JSON.stringify({ compilerOptions: { paths: PATHS } }),
    ...page({ demo: 'Basic.tsx' }),
    'content/Basic.tsx': "import { Button } from '@acme/ui';\nexport default () => <Button />;",
    ...installed('react', '19.1.0'),
    ...installed('react-dom', '19.1.0'),
    ...site,
  });
  return root;
}

const compile = (...args: Parameters<typeof createWorkspace>) =>
  compileSite({ root: createWorkspace(...args) });

/** The ids of the elements that get a declaration, on a page with the shell, a demo and a popup. */
function findStyled(css: string, declaration: string, rootAttributes = ''): string[] {
  const { document } = new JSDOM(`<html id="html" ${rootAttributes}><body id="body">
    <div class="vt-shell"><article><button id="shell" class="a"></button>
      <div id="frame" data-vt-scope="1"><button id="demo" class="a"></button></div>
    </article></div>
    <div id="portal"><button id="popup" class="a"></button></div>`).window;
  const rules = [...css.matchAll(/([^{};]+)\{([^{}]*)\}/g)];
  const selectors = rules.flatMap(([, list, body]) => (body.includes(declaration) ? list : []));
  const styled = selectors.length > 0 ? document.querySelectorAll(selectors.join()) : [];
  return [...styled].map(({ id }) => id);
}

describe("the library's CSS", () => {
  const library = {
    css: ['@acme/ui/styles.css'],
    modeAttributes: { dark: { class: 'dark', 'data-theme': 'night' } },
  };

  it.each([
    ['* { margin: 0 }', 'margin', '', ['demo', 'portal', 'popup']],
    ['button { margin: 0 }', 'margin', '', ['demo', 'popup']],
    ['article .a { margin: 0 }', 'margin', '', []],
    ['body { color: red; min-height: 100vh }', 'color', '', ['frame', 'portal']],
    ['body { color: red; min-height: 100vh }', 'min-height', '', []],
    ['.dark .a { margin: 0 }', 'margin', '', []],
    ['.dark .a { margin: 0 }', 'margin', 'class="dark"', ['demo', 'popup']],
    ['.dark { --ink: red }', '--ink', 'class="dark"', ['frame', 'portal']],
    ['[data-theme=night] { --ink: red }', '--ink', 'data-theme="night"', ['frame', 'portal']],
    ['[data-theme=night] { --ink: red }', '--ink', '', []],
  ])('%s gives %s under <html %s> to %j', async (css, declaration, attributes, expected) => {
    const site = await compile({ library }, { 'src/styles.css': css });
    expect(findStyled(site.library.css, declaration, attributes)).toEqual(expected);
  });

  it("takes in what its source and the demo provider import, and not a slot's CSS", async () => {
    const site = await compile(
      {},
      {
        'tsconfig.json': '{ "compilerOptions": { "paths": { "~/*": ["./src/*"] } } }',
        'src/Button.tsx':
          "import '~/b.css'; import s from './c.module.css'; export const Button = s;",
        'src/b.css': '.b { top: 0 }',
        'src/c.module.css': '.c { left: 0 }',
      },
      {
        'vitrine.client.tsx':
          "import './slot.css'; export default { demoProvider: () => import('./Provider') };",
        'Provider.tsx': "import './a.css'; export default () => null;",
        'a.css': '.a { right: 0 }',
        'slot.css': '.slot { bottom: 0 }',
      },
    );
    const { css, stylesheets } = site.library;
    expect(css.match(/(?<=\{)\w+(?=:0)/g)).toEqual(['right', 'top', 'left']);
    expect(css).toContain(`.${stylesheets[2].exports.c}:where(`);
    expect(site.dependencies.map((file) => basename(file))).toEqual(
      expect.arrayContaining(['Button.tsx', 'b.css']),
    );
  });

  it('is compiled with its Tailwind theme, plugins and sources, and follows edits', async () => {
    const plugin = (name: string) =>
      `export default ({ addUtilities }) => addUtilities({ '.fancy': { order: '${name}' } });`;
    const root = createWorkspace(
      { library },
      {
        'src/styles.css':
          '@import "tailwindcss";\n@import "./loop.css";\n@plugin "../plugin.ts";\n@source "../extra";\n@theme { --color-brand: #123456 }',
        'src/loop.css': '@import "./styles.css";',
        'plugin.ts': plugin('7'),
        'extra/a.html': '<p class="italic">',
        'src/Button.tsx': `import './b.module.css'; export const Button = () => <a className="bg-brand fancy" />;`,
        'src/b.module.css': '@reference "./styles.css";\n.b { @apply underline }',
      },
      {
        'content/Basic.tsx': `import '@acme/ui/styles.css'; import { Button } from '@acme/ui';
          export default () => <p className="uppercase"><Button /></p>;`,
      },
    );
    const { library: compiled, modules } = await compileSite({ root });
    for (const declaration of [
      'background-color:var(--color-brand)',
      'order:7',
      'font-style:italic',
      'text-transform:uppercase',
      'text-decoration-line:underline',
    ]) {
      expect(compiled.css).toContain(declaration);
    }
    expect(compiled.css).not.toContain('lowercase');
    expect(findStyled(compiled.css, '--color-brand:')).toEqual(['frame', 'portal']);
    expect(modules[0].css).toBeUndefined();

    writeFiles(root, { '../ui/plugin.ts': plugin('8') });
    expect((await compileSite({ root })).library.css).toContain('order:8');
  });

  it.each([
    ['@tailwind base;', '../ui/src/styles.css:1 is written for Tailwind 3'],
    ['@import "tailwindcss";\na { @apply nope }', 'Tailwind CSS rejected ../ui/src/styles.css.'],
    ['@import "./gone.css";', '../ui/src/styles.css:1 imports "./gone.css", which does not exist.'],
  ])('explains %j', async (css, message) => {
    const failure = await getFailure(compile({ library }, { 'src/styles.css': css }));
    expect(failure.message).toContain(message);
  });
});

it('makes API pages from an alias, through the aliases of the library itself', async () => {
  const site = await compile(
    { api: [{ path: '/api', from: '@acme/ui' }] },
    {
      'tsconfig.json': '{ "compilerOptions": { "paths": { "~/*": ["./src/*"] } } }',
      'src/index.ts': "export * from './Button'; export type { Options } from '~/options';",
      'src/options.ts': 'export interface Options {\n/** How loud it is. */\nvolume?: number }',
    },
  );
  const options = site.pages.find(({ path }) => path === '/api/options/');
  expect(JSON.stringify(options.body)).toContain('How loud it is.');
  // That the site's wildcard finds a file does not mean that the package exports it.
  expect(JSON.stringify(site.pages)).toContain("'@acme/ui'");
  expect(JSON.stringify(site.pages)).not.toContain('@acme/ui/Button');
});

it('offers a sandbox for a workspace package only once it is said to be published', async () => {
  async function isExportable(config: object, linked: boolean) {
    const root = createWorkspace(config, {}, linked ? { 'tsconfig.json': '{}' } : {});
    if (linked) {
      mkdirSync(join(root, 'node_modules/@acme'));
      symlinkSync(join(root, '../ui'), join(root, 'node_modules/@acme/ui'), 'junction');
    }
    return findBlocks((await compileSite({ root })).pages)[0].variants[0].exportable !== false;
  }
  for (const linked of [false, true]) {
    expect(await isExportable({}, linked)).toBe(false);
    expect(await isExportable({ library: { published: true } }, linked)).toBe(true);
  }
});

it('offers no sandbox for a package that was installed from a tarball', async () => {
  const site = await compile(
    {},
    {},
    {
      'tsconfig.json': '{}',
      'package.json': '{ "dependencies": { "@acme/ui": "file:acme-ui.tgz" } }',
      ...installed('@acme/ui', '1.2.0'),
    },
  );
  expect(findBlocks(site.pages)[0].variants[0].exportable).toBe(false);
});

it('resolves loaders, and makes a demo that needs one itself read-only', async () => {
  const loaders = { '.svg': [{ loader: './svg.cjs', options: { icon: true } }] };
  const files = {
    'content/Basic.tsx': "import Icon from './icon.svg';\nexport default () => <Icon />;",
    'content/icon.svg': '<svg/>',
  };
  const root = createWorkspace({ library: { loaders } }, {}, files);
  expect((await getFailure(compileSite({ root }))).message).toContain(
    'The loader "./svg.cjs" cannot be found',
  );
  writeFiles(root, { 'svg.cjs': '' });
  const site = await compileSite({ root });
  expect(site.library.loaders).toEqual({
    '.svg': [{ loader: join(root, 'svg.cjs'), options: { icon: true } }],
  });
  expect(findBlocks(site.pages)).toMatchObject([
    { options: { disableLiveEdit: true }, variants: [{ exportable: false }] },
  ]);
});

it('has the check find a type error in the client config', async () => {
  const root = createWorkspace(
    {},
    {},
    { 'vitrine.client.ts': '\nexport default 1 satisfies object;' },
  );
  expect((await checkSite({ root })).findings).toContainEqual(
    expect.objectContaining({ kind: 'type', file: 'vitrine.client.ts', line: 2 }),
  );
});

it('offers a choice of stylings only where a demo has several', async () => {
  const demo = 'export default () => null;';
  const variants = {
    ...page({ demo: 'Card' }),
    'content/Card/css/Card.tsx': demo,
    'content/Card/system/Card.tsx': demo,
  };
  expect((await compile({})).sites[0].hasStylings).toBeUndefined();
  expect((await compile({}, {}, variants)).sites[0].hasStylings).toBe(true);
});
