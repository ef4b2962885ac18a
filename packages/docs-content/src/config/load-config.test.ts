import { loadConfig } from '@vitrine/docs-content';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { getFailure } from '../testing/compile.js';
import { createTempSite, writeFiles, type SiteFiles } from '../testing/temp-site.js';

const load = (source: string, files?: SiteFiles) =>
  loadConfig(createTempSite({ 'vitrine.config.ts': source, ...files }));
const fail = async (source: string, files?: SiteFiles) =>
  (await getFailure(load(source, files))).message;

beforeEach(() => {
  vi.stubEnv('SITE_URL', '');
});

describe('a sound config', () => {
  it.each(['ts', 'mts', 'js', 'mjs'])('loads from a .%s file, with defaults', async (extension) => {
    const root = createTempSite({
      [`vitrine.config.${extension}`]: "export default { title: 'Acme' };",
    });
    expect(await loadConfig(root)).toMatchObject({
      title: 'Acme',
      basePath: '',
      specialPaths: ['/blog/**', '/size-snapshot'],
      playgroundPath: '/playground',
      demos: { liveEdit: true },
    });
  });

  it('loads from UTF-16, and with a top-level await', async () => {
    const source = "\ufeffconst title = await Promise.resolve('列');\r\nexport default { title };";
    expect((await load('', { 'vitrine.config.ts': Buffer.from(source, 'utf16le') })).title).toBe(
      '列',
    );
  });

  it('takes its origin from SITE_URL, unless it has one', async () => {
    vi.stubEnv('SITE_URL', 'https://a.example/kit/');
    expect(await load("export default { title: 'A', basePath: '/kit/' }")).toMatchObject({
      url: 'https://a.example',
      basePath: '/kit',
    });
    expect((await load("export default { title: 'A', url: 'https://b.example/' }")).url).toBe(
      'https://b.example',
    );
    vi.stubEnv('SITE_URL', 'a.example');
    expect(await fail("export default { title: 'A' }")).toContain('SITE_URL is "a.example"');
  });

  it.each([
    ['name.ts', "export default 'NAME';"],
    ['name.js', "export default 'NAME';"],
    ['name.mjs', "export default 'NAME';"],
    ['name.cjs', "module.exports = 'NAME';"],
    ['name.json', '"NAME"'],
  ])('is reloaded when %s, which it imports, changes', async (file, source) => {
    const wrap = (name: string) => source.replace(/['"]NAME['"]/, `{ "title": "${name}" }`);
    const root = createTempSite({
      'package.json': '{ "type": "module" }',
      'vitrine.config.ts': `import name from './${file}';\nexport default { title: name.title };`,
      [file]: wrap('One'),
    });
    expect((await loadConfig(root)).title).toBe('One');
    writeFiles(root, { [file]: wrap('Two') });
    expect((await loadConfig(root)).title).toBe('Two');
  });
});

describe('wrong keys', () => {
  it('are all reported, each at its line', async () => {
    const source = `const defineConfig = (config: object) => config;
export default defineConfig({
  basepath: '/kit',
  languages: ['en', { code: 'ar', dir: 'rtl' }, 7],
  theme: { primary: 'red' },
  logo: '/logo.svg',
  redirects: { '/../up': '/' },
  products: [
    { id: 'a', name: 'A' },
  ],
  demos: { withhold: true },
  url: 'https://example.com/kit',
});`;
    expect(await fail(source)).toMatchInlineSnapshot(`
      "vitrine.config.ts:2: "title" is missing.
        Hint: Add it. The site's name, in the app bar and in every page's title.
      vitrine.config.ts:3: Unknown config key "basepath".
        Hint: Did you mean "basePath"?
      vitrine.config.ts:4: Unknown config key "languages[1].dir".
        Hint: Did you mean "direction"?
      vitrine.config.ts:4: "languages[2]" must be a string or an object, but it is 7.
        Hint: Correct it. The first is the default, and has no prefix in URLs. Defaults to \`['en']\`, with \`zh\` when a page is translated into it.
      vitrine.config.ts:5: "theme.primary" must be a hexadecimal colour, such as "#0b6bcb", but it is "red".
        Hint: Correct it. The brand colour, in hexadecimal. A single colour is darkened or lightened until it is readable in each mode.
      vitrine.config.ts:6: The logo "/logo.svg" is not a file in public/.
        Hint: Put the image in public/, and give its path from there, such as "/logo.svg".
      vitrine.config.ts:7: "redirects['/../up']" must be a plain path from the root, such as "/guides".
        Hint: Correct it. Old paths, each with the path or URL that it leads to. They apply in every language.
      vitrine.config.ts:9: "products[0].root" is missing.
        Hint: Add it. Its first page. Every page below this path belongs to it.
      vitrine.config.ts:11: "demos.withhold" must be a function, but it is true.
        Hint: Correct it. Keeps a demo or a component from running: return the note to show in its place, or a note for each language. It gets the entry \`file\`, from the site's folder, and every package that the demo \`imports\`.
      vitrine.config.ts:12: The site's URL "https://example.com/kit" has a path that is not its base path.
        Hint: Give the origin alone, and set basePath: '/kit'."
    `);
  });

  it.each([
    ["import { nav } from './nav.js';", 'nav', 'nav.ts:4'],
    ["import entries from './nav';", "nav: [{ pathname: '/' }, ...entries]", 'nav.ts:4'],
    ["import nav from './nav.json';", 'nav', 'nav.json:2'],
    ["import { nav } from './nav';", 'nav: nav.map((entry) => entry)', 'vitrine.config.ts:3'],
  ])('are traced through %s %s', async (imports, key, place) => {
    const message = await fail(`${imports}\nexport default { title: 'A',\n${key} };`, {
      'nav.ts': `const group = { title: 'G', children: [
        { pathname: '/a' },
        { pathname: '/b',
          titel: 'B' }] };
        export const nav = [group] satisfies object[];
        export default nav;`,
      'nav.json': '[{ "pathname": "/a",\n"titel": "A" }]',
    });
    expect(message).toMatch(
      new RegExp(`^${place}: Unknown config key "nav.*titel".\n  Hint: Did you mean "title"\\?$`),
    );
  });
});

describe('a config that does not load', () => {
  it.each([
    [
      "export default {\n  title: 'A'\n  footer: 'B' };",
      /^vitrine.config.ts:3: The config has a syntax error: Unexpected token/,
    ],
    [
      "\nthrow new Error('No token');",
      /^vitrine.config.ts:2: The config failed to run: No token\./,
    ],
    ["\n\nimport './none';", /^vitrine.config.ts:3: .*Cannot find module '.\/none'/],
    ["import './broken';", /^broken.ts:2: The config has a syntax error/],
    ["import './broken.json';", /^broken.json:2: The config has a syntax error/],
    ["export const title = 'A';", /^vitrine.config.ts:1: The config has no default export/],
    ['export default () => ({});', /^vitrine.config.ts:1: .* not an object/],
  ])('%j gets a place, a cause and a hint, with no stack', async (source, expected) => {
    const message = await fail(source, { 'broken.ts': '\nconst = 1;', 'broken.json': '{\n,}' });
    expect(message).toMatch(expected);
    expect(message).toMatch(/^.+\n {2}Hint: .+$/);
  });

  it('is named when there is none, or more than one', async () => {
    expect((await getFailure(loadConfig(createTempSite({})))).message).toContain(
      'has no config file',
    );
    expect(await fail("export default { title: 'A' }", { 'vitrine.config.js': '' })).toContain(
      'vitrine.config.js:1: The site also has vitrine.config.ts',
    );
  });
});
