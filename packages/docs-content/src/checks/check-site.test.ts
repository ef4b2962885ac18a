import { checkSite } from '@vitrine/docs-content';
import type { UserConfig } from '@vitrine/docs-content/config';
import { describe, expect, it } from 'vitest';
import { createSite } from '../testing/compile.js';
import { writeFiles, type SiteFiles } from '../testing/temp-site.js';

const DEMO = 'export default function Demo() {\n  return null;\n}\n';
/** The smallest library of types, which keeps each program quick. */
const TSCONFIG = { compilerOptions: { strict: true, lib: ['ES5'], types: [] } };

const siteWith = (files: SiteFiles, config?: Partial<UserConfig>) =>
  createSite({ 'tsconfig.json': JSON.stringify(TSCONFIG), ...files }, config);

async function list(root: string, only?: string[]) {
  const { findings } = await checkSite({ root, only });
  return findings.map(
    ({ severity, kind, file, line, message, hint }) =>
      `${severity} ${kind} ${file}:${line} ${message} ${hint}`,
  );
}

const check = (files: SiteFiles, config?: Partial<UserConfig>) => list(siteWith(files, config));
const links = (...urls: string[]) => ['# Home', ...urls.map((url) => `[a](${url})`)].join('\n');

describe('links', () => {
  it('accepts every form of link that works, under a base path and in two languages', async () => {
    const files = {
      'content/index.md': links(
        ...['./b.md#setup-1', '/b', '/kit/b/?q=1#own', 'b/#-launch', '/zh/b/', '/en/b/', '#home'],
        ...['/b/#%E5%88%97%E5%AE%BD', '/b/#Basic', '/b/#Basic.tsx', '/b/#tailwind-Basic.js'],
        ...['/old/#setup', '/a.pdf', '/storybook/', './notes.txt', '/pricing/', '#', '#top'],
        ...['/b/#:~:text=Setup', 'https://example.com/nowhere#x', 'mailto:a@example.com'],
      ),
      'content/b.md':
        '# B\n## Setup\n## Setup\n## 🚀 Launch\n## 列宽\n<i id="own"></i>\n\n{{"demo": "Basic.tsx"}}',
      'content/Basic.tsx': DEMO,
      'content/notes.txt': '',
      'public/a.pdf': '',
      'public/storybook/index.html': '',
      'app/(shop)/pricing/page.tsx': '',
      'app/zh/pricing/page.tsx': '',
    };
    const config = { basePath: '/kit', languages: ['en', 'zh'], redirects: { '/old': '/b/' } };
    expect(await check(files, config)).toEqual([]);
  });

  it('names each broken link once, with the nearest page', async () => {
    const files = {
      'content/index.md': links('/guide/sortnig/', './guide/sortnig.md', '/sorting/', '/a.pdf'),
      'content/guide/sorting.md': '# Sorting',
    };
    expect(await check(files, { languages: ['en', 'zh'] })).toEqual([
      'error link content/index.md:2 The link "/guide/sortnig/" leads to no page or file. Did you mean "/guide/sorting/"?',
      'error link content/index.md:3 The link "./guide/sortnig.md" leads to no page or file. Did you mean "./guide/sorting.md"?',
      'error link content/index.md:4 The link "/sorting/" leads to no page or file. Did you mean "/guide/sorting/"?',
      'error link content/index.md:5 The link "/a.pdf" leads to no page or file. Correct the path, or write the page.',
    ]);
  });

  it('names a broken anchor, in the same page, behind a redirect or of a demo', async () => {
    const files = {
      'content/index.md': links('#hmoe', '/old/#setpu', '/b/#Basci.tsx', '/b/#setup.tsx'),
      'content/b.md': '# B\n## Setup\n{{"demo": "Basic.tsx"}}',
      'content/Basic.tsx': DEMO,
    };
    expect(await check(files, { redirects: { '/old': '/b/' } })).toEqual([
      expect.stringMatching(/^error anchor content\/index.md:2 .* Did you mean "#home"\?$/),
      expect.stringMatching(/:3 .* content\/b.md does not have. Did you mean "#setup"\?$/),
      expect.stringMatching(/:4 .* Did you mean "#Basic.tsx"\?$/),
      expect.stringMatching(/:5 The link "\/b\/#setup.tsx"/),
    ]);
  });

  it('finds an anchor that only a translation lacks', async () => {
    const files = {
      'content/index.md': links('/b/#setup', '/b/#sorting'),
      'content/b.md': '# B\n## Setup\n## Sorting',
      'content/b.zh.md': '# 乙\n## 安装\n## 排序 {#sorting}',
    };
    expect(await check(files)).toEqual([
      'error anchor content/index.md:2 The link "/b/#setup" leads to an anchor that content/b.zh.md does not have. End the translated heading in content/b.zh.md with {#setup}, so that one link serves every language.',
    ]);
  });

  it("finds a route of the site's own app that one language lacks", async () => {
    const files = { 'content/index.md': links('/shop/', '/en/shop/'), 'app/shop/page.tsx': '' };
    expect(await check(files, { languages: ['en', 'zh'] })).toEqual([
      expect.stringMatching(/^error link content\/index.md:2 .* Add a route for \/zh\/shop\//),
    ]);
  });

  it('knows API pages and their rows, and asks for no translation of them', async () => {
    const root = siteWith(
      {
        'content/index.md': links('/api/button/#prop-tone', '/api/button/#prop-tnoe'),
        'src/index.tsx': 'export function Button(props: { tone?: string }) {\n  return null;\n}',
      },
      {
        api: [{ path: '/api', from: './src/index.tsx' }],
        languages: ['en', 'zh'],
        nav: [{ pathname: '/' }],
      },
    );
    const { findings, translations } = await checkSite({ root });
    expect(findings).toMatchObject([
      { kind: 'anchor', line: 3, hint: 'Did you mean "#prop-tone"?' },
    ]);
    expect(translations).toMatchObject([{ pages: { translated: 0, total: 1 } }]);
  }, 120_000);

  it("goes on past the compiler's own errors", async () => {
    const page = '# Home\n![a](./gone.png)\n[a](/gone/)\n\n{{"demo": "Gone.tsx"}}';
    expect(await check({ 'content/index.md': page })).toEqual([
      expect.stringContaining('error compile content/index.md:2 The image "./gone.png"'),
      expect.stringContaining('error link content/index.md:3'),
      expect.stringContaining('error compile content/index.md:5 The demo "Gone"'),
    ]);
  });
});

describe('navigation', () => {
  it('names an entry with no page, and pages that only reach each other', async () => {
    const files = {
      'content/index.md': links('/linked/'),
      'content/linked.md': '# Linked',
      'content/lost.md': links('/stranded/'),
      'content/stranded.md': links('/lost/'),
      'content/playground/index.md': '# Playground',
    };
    expect(await check(files, { nav: [{ pathname: '/' }, { pathname: '/nowhere' }] })).toEqual([
      expect.stringContaining('warning unreachable-page content/lost.md:1'),
      expect.stringContaining('warning unreachable-page content/stranded.md:1'),
      expect.stringContaining(
        'error navigation vitrine.config.ts:8 The navigation entry "/nowhere"',
      ),
    ]);
  });
});

describe('demos', { timeout: 120_000 }, () => {
  const page = '# Home\n{{"demo": "Basic.tsx"}}';
  const usesRows = "import { rows } from './rows';\nexport default () => rows.toFixed();";

  it('names a type error that an edit to a helper causes, and again from the cache', async () => {
    const root = siteWith({
      'content/index.md': page,
      'content/Basic.tsx': usesRows,
      'content/rows.ts': 'export const rows = 1;',
    });
    expect(await list(root)).toEqual([]);

    writeFiles(root, { 'content/rows.ts': "\nexport const rows: boolean = 'a';" });
    const expected = [
      expect.stringMatching(/^error type content\/Basic.tsx:2 Property 'toFixed' .*TS2339/),
      expect.stringMatching(/^error type content\/rows.ts:2 .*TS2322/),
    ];
    expect(await list(root)).toEqual(expected);
    expect(await list(root)).toEqual(expected);
  });

  it('is strict with no tsconfig, and knows stylesheets, images and process.env', async () => {
    const root = createSite({
      'content/index.md': page,
      'content/Basic.tsx': [
        "import styles from './a.module.css';",
        "import logo from './logo.svg';",
        'export default (props) => [props, styles.a, logo, process.env.HOST].join();',
      ].join('\n'),
      'content/a.module.css': '.a { color: red }',
      'content/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    });
    expect(await list(root)).toEqual([expect.stringMatching(/Basic.tsx:3 Parameter 'props'/)]);
  });

  it('checks every styling of a demo, even one that the site withholds', async () => {
    const root = siteWith({
      'vitrine.config.ts': "export default { title: 'A', demos: { withhold: () => 'Paid' } };",
      'content/index.md': '# Home\n{{"demo": "Basic/"}}',
      'content/Basic/system/index.tsx': DEMO,
      'content/Basic/css/index.tsx': "export default (): number => 'a';",
    });
    expect(await list(root)).toEqual([
      expect.stringContaining('error type content/Basic/css/index.tsx:1'),
    ]);
  });

  it("keeps what a JavaScript demo imports out of the other demos' types", async () => {
    const files = {
      'content/index.md': `${page}\n\n{{"demo": "Plain.jsx"}}`,
      'content/Basic.tsx': "export default () => 'a'.shout();",
      'content/Plain.jsx': `import './shout';\n${DEMO}`,
      'content/shout.ts': 'export {};\ndeclare global { interface String { shout(): string } }',
    };
    expect(await check(files)).toEqual([expect.stringContaining('error type content/Basic.tsx:1')]);
  });

  it('names an unused demo, and no helper, data file or JavaScript twin', async () => {
    const compilerOptions = { ...TSCONFIG.compilerOptions, paths: { '@/*': ['./content/*'] } };
    const files = {
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'content/index.md': page,
      'content/Basic.tsx': "import Cell from '@/Cell';\nexport default () => Cell();",
      'content/Basic.js': DEMO,
      'content/Cell.tsx': DEMO,
      'content/rows.ts': 'export default [];',
      'content/Old.tsx': "import Part from './OldPart';\nexport default () => Part();",
      'content/OldPart.tsx': DEMO,
    };
    expect(await check(files)).toEqual([
      expect.stringContaining('warning unused-demo content/Old.tsx:1 No page uses this demo.'),
    ]);
  });
});

describe('languages', () => {
  it('names missing keys, and measures a partial translation without finding fault', async () => {
    const root = siteWith(
      { 'content/index.md': '# A', 'content/index.zh.md': '# 甲', 'content/b.md': '# B' },
      { translations: { en: { own: { yes: 'Yes', no: 'No' } }, zh: { own: { yes: '是' } } } },
    );
    const { findings, translations } = await checkSite({ root });
    expect(findings).toMatchObject([
      { kind: 'dictionary', line: 10, message: 'The dictionary of "zh" lacks "own.no".' },
    ]);
    expect(translations).toMatchObject([
      {
        language: 'zh',
        pages: { translated: 1, total: 2 },
        untranslatedFiles: ['content/b.md'],
        missingKeys: ['own.no'],
      },
    ]);
  });
});

describe('only', () => {
  const files = { 'content/grid/a.md': links('/x/'), 'content/grid-pro.md': links('/y/') };

  it('reports on the pages below a path, by whole segment', async () => {
    expect(await list(siteWith(files), ['/grid'])).toEqual([
      expect.stringContaining('content/grid/a.md:2'),
    ]);
  });

  it('refuses a path that has no page', async () => {
    await expect(list(siteWith(files), ['/gird'])).rejects.toThrow(
      'No page is at or below "/gird". Did you mean "/grid/"?',
    );
  });
});

it.each([
  { console: 'Notice' },
  { reason: 'Theirs', rule: 'label' },
  { reason: 'Theirs', console: ' ' },
  { reason: 'Theirs', console: 'Notice', request: 'https://' },
])('refuses the known finding %j', async (entry) => {
  const config = { check: { known: [entry] } } as Partial<UserConfig>;
  expect(await check({ 'content/index.md': '# A' }, config)).toEqual([
    expect.stringMatching(/^error compile vitrine.config.ts:\d+ .*check.known/),
  ]);
});
