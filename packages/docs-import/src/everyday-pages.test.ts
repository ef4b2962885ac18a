import { describe, expect, it } from 'vitest';
import { docusaurus, importFiles, lines, type Files } from './testing/import-fixture.js';

const fumadocs = (files: Files): Files => ({
  'source.config.ts': "export const docs = defineDocs({ dir: 'content/docs' });",
  'content/docs/index.mdx': '# Kiln\n',
  ...files,
});

const starlight = (files: Files): Files => ({
  'astro.config.mjs': "export default { integrations: [starlight({ title: 'Kiln' })] };",
  ...files,
});

const nextra = (files: Files): Files => ({
  'next.config.mjs': "import nextra from 'nextra';\nexport default nextra({ latex: true })({});",
  ...files,
});

/** The page that Fumadocs had at `/docs/fire`, which must need no edit. */
async function importFumadocsPage(text: string, files: Files = {}) {
  const site = await importFiles(fumadocs({ 'content/docs/fire.mdx': text, ...files }));
  expect(site.todos).toEqual([]);
  await site.compile();
  return site.read('content/docs/fire.mdx');
}

describe('a page', () => {
  it('keeps formulas whose braces MDX would take for code', async () => {
    const text = lines('# Heat', '', 'So $t_{max} < 9$.', '', '$$', '\\frac{q}{m}', '$$');
    const site = await importFiles(
      nextra({ 'content/index.mdx': `${text}\n\`\`\`math\nq^2\n\`\`\`\n` }),
    );
    expect(site.todos).toEqual([]);
    expect(site.read('content/index.mdx')).toBe(`${text}\n$$\nq^2\n$$\n`);
  });

  it.each([
    ['Fired :tada:', true],
    ['At 10:30:00, `:tada:` and a:b:c', false],
  ])('gets the emoji plugin only if it needs it: %s', async (text, isNeeded) => {
    const site = await importFiles(docusaurus({ 'docs/index.md': `# Kiln\n\n${text}\n` }));
    expect(site.read('vitrine.config.ts').includes('[remarkEmoji]')).toBe(isNeeded);
    expect(site.packages.includes('remark-emoji')).toBe(isNeeded);
  });

  it('keeps its title over sections that are # headings', async () => {
    const page = await importFumadocsPage('---\ntitle: Fire\n---\n\n# Gas\n\n# Wood\n');
    expect(page).toBe('---\ntitle: Fire\n---\n\n## Gas\n\n## Wood\n');
  });

  it("loses Fumadocs' marks on its headings", async () => {
    const page = await importFumadocsPage('# Fire\n\n## Gas [#g] [!toc]\n\n## Wood [step]\n');
    expect(page).toBe('# Fire\n\n## Gas {#g}\n\n## Wood\n');
  });

  it('has one group for tabs around fences that name their tabs', async () => {
    const page = await importFumadocsPage(
      lines(
        '# Fire',
        '',
        "<Tabs items={['Gas']}>",
        '',
        '```js tab="Gas"',
        'a',
        '```',
        '',
        '</Tabs>',
      ),
    );
    expect(page).toContain('::::tabs\n:::tab Gas');
    expect(page).not.toContain('Tabs');
  });

  it('numbers steps that have no headings', async () => {
    const page = await importFumadocsPage(
      lines(
        '# Fire',
        '',
        '<Steps>',
        '<Step>',
        '```sh',
        '# load',
        '```',
        '</Step>',
        '<Step>Wait</Step>',
        '</Steps>',
      ),
    );
    expect(page).toContain('<ol>\n<li>\n```sh\n# load\n```\n</li>\n<li>Wait</li>\n</ol>');
  });

  it('keeps the code and links in a table of types', async () => {
    const page = await importFumadocsPage(
      '# Fire\n\n<TypeTable type={{ cone: { description: <>A <code>6</code>, as <a href="/docs">here</a></> } }} />\n',
    );
    expect(page).toContain('| A `6`, as [here](/docs) |');
  });

  it("reads Starlight's diffs, plain cards, HTML attributes and link to the top", async () => {
    const site = await importFiles(
      starlight({
        'src/content/docs/index.mdx': lines(
          '# Kiln',
          '',
          '```js del={1} ins={2}',
          'gas();',
          'wood();',
          '```',
          '',
          '<Card>Bare</Card>',
          '',
          '<label class="a" for="b">[Up](#_top)</label>',
        ),
      }),
    );
    expect(site.todos).toEqual([]);
    expect(site.read('content/index.mdx')).toBe(
      lines(
        '# Kiln',
        '',
        '```diff-js',
        '-gas();',
        '+wood();',
        '```',
        '',
        'Bare',
        '',
        '<label className="a" htmlFor="b">[Up](#top)</label>',
      ),
    );
  });

  it('is in no list if it was unlisted', async () => {
    const site = await importFiles(
      docusaurus({
        'docs/index.md': '# Kiln\n',
        'blog/open.md': '# Open\n',
        'blog/quiet.md': '---\nunlisted: true\n---\n# Quiet\n',
      }),
    );
    const lists = site.read('vitrine.config.ts') + site.read('content/blog/index.mdx');
    expect(lists).toContain('/blog/open');
    expect(lists).not.toContain('/blog/quiet');
    expect(site.notes.map(({ message }) => message)).toContainEqual(
      expect.stringContaining('search finds it'),
    );
  });
});

describe('a component', () => {
  const page = "import { Pot } from '../../pot';\n\n# Fire\n\n<Pot />\n";

  it("may show the tool's tabs", async () => {
    const site = await importFiles(
      fumadocs({
        'content/docs/fire.mdx': page,
        'pot.tsx':
          "import { Tab, Tabs } from 'fumadocs-ui/components/tabs';\nexport const Pot = () => <Tabs><Tab /></Tabs>;",
      }),
    );
    expect(site.todos).toEqual([]);
    expect(site.read('imported/pot.tsx')).toContain("import { Tab, Tabs } from './stand-ins';");
  });

  it("may name the tool's types", async () => {
    await importFumadocsPage(page, {
      'pot.tsx': lines(
        "import type { Page } from 'fumadocs-core/source';",
        "import { LinkProps } from 'next/link';",
        'export const Pot = (props: { page?: Page; link?: LinkProps }) => null;',
      ),
    });
  });

  it('may stand beside an async function that is no component', async () => {
    await importFumadocsPage(page, {
      'pot.tsx':
        'export async function Script(app) { app.show(() => { return 1; }); }\nexport const Pot = () => null;',
    });
  });

  it.each([
    ['yarn.lock', '# v1\n\nclay-x@^9:\n  version "9.0.0"\n\nclay@^2.0.0:\n  version "2.1.0"\n'],
    ['package-lock.json', '{ "packages": { "node_modules/clay": { "version": "2.1.0" } } }'],
  ])('may import a package that only %s lists', async (name, text) => {
    const site = await importFiles(
      fumadocs({
        'content/docs/fire.mdx': page,
        'pot.tsx': "export { Pot } from 'clay';",
        [`../${name}`]: text,
      }),
    );
    expect(site.todos).toEqual([]);
    expect(site.read('package.json')).toContain('"clay": "^2.1.0"');
  });
});

describe('a home page in React', () => {
  const withStyles = (css: string) =>
    fumadocs({
      'app/layout.tsx': "import './site.css';",
      'app/site.css': css,
      'app/page.tsx': 'export default () => <p className="lead">Fired once.</p>;',
    });

  it('is carried if its code and styles can be', async () => {
    const site = await importFiles(withStyles('@tailwind base;\n.lead { color: red; }\n'));
    expect(site.todos).toEqual([]);
    expect(site.read('content/index.mdx')).toContain("import Page from '../imported/app/page';");
    expect(site.read('imported/app/site.css').trim()).toBe('.lead { color: red; }');
  });

  it('gives way to ours if its styles cannot', async () => {
    const site = await importFiles(withStyles('.lead { @apply text-xl; }\n'));
    expect(site.todos).toEqual([expect.stringContaining('This home page stands in')]);
  });
});

it("carries Nextra's banner, and a folder's own page", async () => {
  const site = await importFiles(
    nextra({
      'app/layout.jsx':
        'export default () => <Layout navbar={<Navbar />} banner={<Banner>Kiln 2</Banner>} />;',
      'content/craft/index.mdx': '---\nasIndexPage: true\n---\n# The craft\n',
      'content/craft/glaze.mdx': '# Glaze\n',
    }),
  );
  expect(site.read('vitrine.config.ts')).toContain("announcement: { text: 'Kiln 2' }");
  expect(site.read('vitrine.config.ts')).toMatch(
    /pathname: '\/craft',\s+title: 'The craft',\s+children/,
  );
});
