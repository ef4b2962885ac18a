import { expect, it } from 'vitest';
import { importFiles, lines } from '../../testing/import-fixture.js';

const STORIES = '../../../old/site/src/Button.stories.tsx';
const PROJECT = {
  '.storybook/main.ts':
    "export default { stories: ['../src/**/*.mdx', '../src/**/*.stories.@(js|tsx)'], staticDirs: ['../static'] };",
  '.storybook/preview.ts': 'export default {};',
  'static/robots.txt': '',
  'src/Button.tsx':
    "export const Button = (props: { tone?: 'calm' | 'loud' }) => <b>{props.tone}</b>;",
  'src/Button.stories.tsx': lines(
    "import { Button } from './Button';",
    "export default { title: 'Forms/Button', component: Button, tags: ['!autodocs'] };",
    'export const Primary = {};',
    '/** Takes `{a}` or <b>. */',
    "export const Calm = { args: { tone: 'calm' } };",
  ),
};

it('rewrites the doc blocks, and leaves the stories where they are', async () => {
  const site = await importFiles({
    ...PROJECT,
    'src/Button.mdx': lines(
      "import { ArgTypes, Canvas, Controls, Description, Meta, Story } from '@storybook/addon-docs/blocks';",
      "import * as Stories from './Button.stories';",
      "import { Calm } from './Button.stories';",
      '',
      '<Meta of={Stories} />',
      '',
      'See [the start](?path=/docs/get-started--docs#install), or [this](Forms/Button/Docs).',
      '',
      '<Canvas of={Stories.Calm} sourceState="shown" />',
      '<Story of={Calm} />',
      '',
      '<Description of={Calm} />',
      '',
      '<Controls include={["tone"]} />',
      '',
      '<ArgTypes of={Stories} />',
      '',
      '<Canvas of={Stories.Gone} />',
    ),
    'src/Intro.mdx': lines(
      "import { Meta } from '@storybook/blocks';",
      '',
      '<Meta title="Get started" />',
      '',
      '## Install',
    ),
  });

  expect(site.read('content/forms/button.mdx').split(/\n+/).slice(0, -2)).toEqual([
    '---',
    'title: Button',
    '---',
    'See [the start](/get-started#install), or [this](/forms/button).',
    `{{"demo": "${STORIES}#Calm", "defaultCodeOpen": true}}`,
    `{{"demo": "${STORIES}#Calm"}}`,
    'Takes `{a}` or &#60;b>.',
    `{{"playground": "${STORIES}#Primary", "props": ["tone"]}}`,
    '{{"api": "Button"}}',
  ]);
  expect(site.todos).toEqual([
    expect.stringMatching(/^src\/Button.mdx:18: <Canvas of=\{Stories.Gone\} \/> is left out/),
  ]);
  expect(site.list()).toContain('public/robots.txt');
  expect((await site.config()).stories).toEqual({
    files: ['../old/site/src/**/*.stories.@(js|tsx)'],
    preview: '../old/site/.storybook/preview.ts',
  });
  const { pages } = await site.compile();
  expect(pages.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['/forms/button/', '/get-started/']),
  );
});

it('takes a project that has no MDX', async () => {
  const site = await importFiles(PROJECT);
  expect(site).toMatchObject({ tool: 'Storybook', todos: [] });
  expect(site.list().filter((file) => file.startsWith('content/'))).toEqual([]);
});
