import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileSite } from '@vitrine/docs-content';
import { expect, it, onTestFinished, vi } from 'vitest';
import { getFailure, getPage } from '../../testing/compile.js';
import { createTempSite, writeFiles } from '../../testing/temp-site.js';
import { fence, outline } from '../testing/compile-page.js';

const INSTALLED = {
  remarkMath: 'remark-math',
  rehypeKatex: 'rehype-katex',
  remarkDirective: 'remark-directive',
};

/** A config that imports whichever of the real plugins it names. */
function config(markdown: string, head = '') {
  const imports = Object.entries(INSTALLED)
    .filter(([name]) => markdown.includes(name))
    .map(([name, from]) => `import ${name} from '${from}';`);
  const text = `${imports.join('')}${head}\nexport default { title: 'Acme',\nmarkdown: {\n${markdown} } };`;
  return { 'vitrine.config.ts': text };
}

function createSite(page: string, files: Record<string, string>) {
  const root = createTempSite({ 'content/index.md': page, ...files });
  mkdirSync(join(root, 'node_modules'));
  for (const name of Object.values(INSTALLED)) {
    const folder = fileURLToPath(new URL(`../../../node_modules/${name}`, import.meta.url));
    symlinkSync(realpathSync(folder), join(root, 'node_modules', name), 'junction');
  }
  return root;
}

async function compile(root: string) {
  const site = await compileSite({ root });
  const page = getPage(site, '/');
  const html = page.body.map((block) => (block.type === 'html' ? block.html : '')).join('');
  return { site, page, html };
}

/** A plugin that ends each page with a paragraph. */
const append = (text: string) =>
  `(tree, file) => { tree.children.push({ type: 'paragraph', children: [{ type: 'text', value: ${text} }] }) }`;

const MATH = config('remarkPlugins: [remarkMath], rehypePlugins: [rehypeKatex]');

it('runs remark-math and rehype-katex, in callouts and on fences too', async () => {
  const source = `# Area\n\n## Of $r^2$\n\n$a_1 * b_2 * c$\n\n:::info\n$$\n\\pi\n$$\n:::\n\n${fence('math', 'x^3')}\n${fence('js title="a.js"', 'let $a = $b;')}`;
  const { site, page, html } = await compile(createSite(source, MATH));

  expect(outline(page.body)).toBe('html info(html) html code');
  expect(html).toContain('<annotation encoding="application/x-tex">a_1 * b_2 * c</annotation>');
  expect(page.body[3]).toMatchObject({ language: 'js', title: 'a.js' });
  expect(page.toc).toEqual([{ id: 'of-r2', text: 'Of r2', depth: 2 }]);
  expect(site.warnings).toEqual([]);

  const twin = await site.assets.find(({ path }) => path === page.listing.markdownUrl).read();
  expect(twin).toContain('\n$a_1 * b_2 * c$\n');
  expect(twin).toContain('$$x^3$$');
});

it("reports a plugin's message as a warning at its line", async () => {
  const { site } = await compile(createSite('---\ntitle: A\n---\n\n$\\nope$\n', MATH));
  expect(site.warnings).toEqual([
    expect.objectContaining({
      file: 'content/index.md',
      line: 5,
      message: expect.stringContaining('Undefined control sequence'),
      hint: 'rehype-katex reports this.',
    }),
  ]);
});

it("shares ::: between callouts and a plugin's directives", async () => {
  const figures = `() => (tree) => { for (const node of tree.children) if (node.name === 'figure') node.data = { hName: 'figure' } }`;
  const source = '# A\n\n:::figure\nOne\n:::\n\n:::warning\nTwo\n:::\n';
  const root = createSite(source, config(`remarkPlugins: [remarkDirective, ${figures}]`));
  const { page, html } = await compile(root);
  expect(html).toBe('<figure><p>One</p></figure>');
  expect(outline(page.body)).toBe('html warning(html)');
});

it("leaves a component's ::: to a plugin that gives it a meaning, and takes the others", async () => {
  const steps = `() => (tree) => { for (const node of tree.children) if (node.name === 'steps') node.data = { hName: 'figure' } }`;
  const tabs = '::::tabs\n:::tab[A]\nOne\n:::\n:::tab B\nTwo\n:::\n::::';
  const source = `# A\n\n:::steps\nOwn\n:::\n\n${tabs}\n`;
  const root = createSite(source, config(`remarkPlugins: [remarkDirective, ${steps}]`));
  const { page, html } = await compile(root);
  expect(html).toBe('<figure><p>Own</p></figure>');
  expect(outline(page.body)).toBe('html tabs(A(html) B(html))');
});

it('awaits a plugin, and gives it its options, the path and the front matter', async () => {
  const text = '[word, file.data.matter.status, file.basename].join()';
  const plugin = `(word) => async (tree, file) => { await new Promise(setImmediate); (${append(text)})(tree, file) }`;
  const preset = `{ plugins: [[${plugin}, 'is']] }`;
  const root = createSite('---\nstatus: beta\n---\n# A', config(`remarkPlugins: [${preset}]`));
  expect((await compile(root)).html).toBe('<p>is,beta,index.md</p>');
});

it('treats what a plugin adds as if the author had written it', async () => {
  const added = '## More\\n\\n[Home](./index.md)\\n\\n{{"demo": "Basic.tsx"}}';
  const plugin = `function () { return (tree) => { tree.children.push(...this.parse('${added}').children) } }`;
  const files = { 'content/Basic.tsx': 'export default () => null;' };
  const root = createSite('# A', { ...files, ...config(`remarkPlugins: [${plugin}]`) });
  const { page, html } = await compile(root);
  expect(page.toc).toMatchObject([{ id: 'more' }]);
  expect(html).toContain('<a href="/">Home</a>');
  expect(outline(page.body)).toBe('html demo');
});

it('runs again when a plugin, its options, its file or the lockfile changes, and only then', async () => {
  vi.stubGlobal('runs', 0);
  onTestFinished(() => void (vi.unstubAllGlobals(), vi.unstubAllEnvs()));
  const plugin = (word: string) =>
    `const word = '${word}'; export default ({ match }) => ${append('[word, match, ++globalThis.runs].join()')};`;
  const listed = 'remarkPlugins: [[plugin, { match: new RegExp(process.env.MATCH) }]]';
  const files = config(listed, "import plugin from './plugin';");
  const root = createSite('# A', { ...files, 'plugin.ts': plugin('one') });
  const run = async () => (await compile(root)).html;

  vi.stubEnv('MATCH', 'a');
  expect([await run(), await run()]).toEqual(['<p>one,/a/,1</p>', '<p>one,/a/,1</p>']);
  vi.stubEnv('MATCH', 'b');
  expect(await run()).toBe('<p>one,/b/,2</p>');
  writeFiles(root, { 'plugin.ts': plugin('two') });
  expect(await run()).toBe('<p>two,/b/,3</p>');
  writeFiles(root, { 'package-lock.json': '{}' });
  expect(await run()).toBe('<p>two,/b/,4</p>');
  writeFiles(root, config(`${listed}, cache: false`, "import plugin from './plugin';"));
  expect([await run(), await run()]).toEqual(['<p>two,/b/,5</p>', '<p>two,/b/,6</p>']);
  writeFiles(root, config(''));
  expect(await run()).toBe('');
});

it('names the page and the plugin that throws, and tries again on the next build', async () => {
  vi.stubEnv('OFFLINE', '1');
  onTestFinished(() => void vi.unstubAllEnvs());
  const plugin = `function rehypeEmbed() { return async () => { if (process.env.OFFLINE) throw new Error('No network') } }`;
  const root = createSite('# A', config(`rehypePlugins: [rehypeKatex, ${plugin}]`));
  expect((await getFailure(compile(root))).message).toContain(
    'content/index.md:1: The rehype plugin "rehypeEmbed" failed on this page: No network.',
  );
  vi.stubEnv('OFFLINE', '');
  expect((await compile(root)).page.title).toBe('A');
});

it.each([
  [
    "remarkPlugins: [() => (tree, file) => file.fail('Too short', tree.children[1])]",
    'content/index.md:3: A remark plugin failed on this page: Too short.',
  ],
  ['remarkPlugins: [() => () => ({ type: "text" })]', 'It returned something that is not a tree.'],
  [
    "rehypePlugins: [() => { throw new Error('No theme') }]",
    'vitrine.config.ts:4: A rehype plugin failed as it was set up: No theme.',
  ],
  [
    "remarkPlugins: ['remark-math']",
    'vitrine.config.ts:4: "markdown.remarkPlugins[0]" must be an imported plugin',
  ],
])('explains %s', async (markdown, message) => {
  const { diagnostics, message: text } = await getFailure(
    compile(createSite('# A\n\nText', config(markdown))),
  );
  expect(text).toContain(message);
  expect(diagnostics).toHaveLength(1);
});
