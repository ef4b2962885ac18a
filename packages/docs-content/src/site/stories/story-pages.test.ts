import { join } from 'node:path';
import { compileSite, openSite } from '@vitrine/docs-content';
import { listBlocks } from '@vitrine/docs-core';
import { expect, it } from 'vitest';
import { config } from '../../demos/testing/compile-demo.js';
import { getPage } from '../../testing/compile.js';
import { createTempSite, writeFiles } from '../../testing/temp-site.js';

const storiesOf = (meta: string, imports = '') =>
  `${imports}\nexport default { ${meta} };\nexport const Plain = () => <p />;\n`;

it('makes a whole site of a library that has only stories', async () => {
  const root = createTempSite({
    ...config("stories: 'src/**/*.stories.tsx'"),
    'package.json': '{ "name": "kiln" }',
    'src/index.ts': "export { default as IconButton } from './IconButton';",
    'src/IconButton.tsx': `/**
 * Starts an action.
 *
 * {{"demo": "gone.tsx"}}
 *
 * :::info
 */
export default function IconButton(props: { tone?: 'calm' | 'loud' }) { return <b>{props.tone}</b>; }`,
    'src/IconButton.stories.tsx':
      "import IconButton from './IconButton';\nexport default { title: 'Form controls/IconButton', component: IconButton };\nexport const Calm = { args: { tone: 'calm' } };",
    'src/IconButton.more.stories.tsx': storiesOf("title: 'Form controls/IconButton'"),
    'src/layout/Grid/Grid.stories.tsx': storiesOf(''),
  });
  const site = await compileSite({ root });
  const button = getPage(site, '/form-controls/icon-button/');
  expect(button).toMatchObject({ title: 'IconButton', description: 'Starts an action.' });
  expect(button.toc.map(({ text }) => text)).toEqual([
    'Playground',
    'Examples',
    'Calm',
    'Plain',
    'API',
  ]);
  expect(
    listBlocks(button.body)
      .map(({ type }) => type)
      .filter((type) => /^(demo|playground|api|callout)$/.test(type)),
  ).toEqual(['playground', 'demo', 'demo', 'api']);
  expect(button.body[0].html).toContain('{{"demo": "gone.tsx"}}');
  expect(getPage(site, '/layout/grid/').toc.map(({ text }) => text)).toEqual(['Examples', 'Plain']);
  expect(button.navigation.map(({ title }) => title)).toEqual([
    'Form controls',
    'Layout',
    'API reference',
  ]);
  expect(site.redirects).toContainEqual({ from: '/', to: '/form-controls/icon-button/' });
  expect(site.warnings).toEqual([]);
});

it('gives way to a written page, and says what it cannot use', async () => {
  const root = createTempSite({
    ...config("stories: { files: ['src/*.tsx', '!src/Out*'], path: '/parts' }"),
    'content/parts/tag.md': '# Our own\n',
    'src/Tag.stories.tsx': storiesOf("title: 'Tag'"),
    'src/Out.stories.tsx': storiesOf("title: 'Out'"),
    'src/helper.tsx': 'export const a = 1;',
  });
  const site = await compileSite({ root });
  expect(site.pages.filter(({ kind }) => kind === 'page').map(({ title }) => title)).toEqual([
    'Our own',
  ]);
  expect(site.warnings).toMatchObject([
    {
      code: 'story',
      file: 'vitrine.config.ts',
      message: 'src/helper.tsx gets no page, as it has no stories.',
    },
  ]);

  writeFiles(root, config("stories: { files: 'lib/*.tsx', preview: 'gone.tsx' }"));
  await expect(compileSite({ root })).rejects.toThrow(/The preview file "gone.tsx" does not exist/);
});

it('follows stories that change or appear beside the site', async () => {
  const top = createTempSite({
    'docs/vitrine.config.ts': config("stories: '../src/*.stories.tsx'")['vitrine.config.ts'],
    'src/Tag.stories.tsx': storiesOf("title: 'Tag'"),
  });
  const live = openSite({ root: join(top, 'docs') });
  async function save(path: string, text: string, edited: boolean) {
    writeFiles(top, { [path]: text });
    await live.invalidate([{ path: join(top, path), edited }]);
  }
  await live.open('/tag/');
  expect((await live.view()).site.dependencies).toContain(join(top, 'src'));

  await save(
    'src/Tag.stories.tsx',
    `${storiesOf("title: 'Tag'")}export const Bold = () => <b />;`,
    true,
  );
  await save('src/Chip.stories.tsx', storiesOf("title: 'Chip'"), false);
  const tag = getPage((await live.view()).site, '/tag/');
  expect(tag.toc.map(({ text }) => text)).toEqual(['Examples', 'Plain', 'Bold']);
  expect(tag.navigation.map(({ title }) => title)).toEqual(['Chip', 'Tag']);
});
