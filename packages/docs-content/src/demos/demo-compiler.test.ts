import { join } from 'node:path';
import { compileSite } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import {
  compileDemo,
  COMPONENT,
  config,
  createDemoSite,
  failureOf,
  findBlocks,
  installed,
  page,
} from './testing/compile-demo.js';

const BASIC = { 'content/Basic.tsx': COMPONENT };
const LEAD = 'content/index.md:3: The demo "Basic" cannot be built:';

describe('finding a demo', () => {
  it.each([
    ['Basic.js', ['Basic.tsx']],
    ['Basic.js', ['Basic.tsx', 'Basic.js']],
    ['Basic.js', ['Basic.js', 'Basic.ts']],
    ['Basic.tsx', ['Basic.jsx']],
    ['Basic', ['Basic.tsx']],
    ['Basic/', ['Basic/index.tsx', 'Basic.tsx']],
    ['Basic.tsx', ['Basic/css/Basic.tsx']],
    ['/shared/Basic.tsx', ['shared/Basic.tsx']],
  ])('takes %s for the first of %j', async (target, names) => {
    const { root, module } = await compileDemo({
      'content/index.md': '# Home',
      'content/guide/a.md': `# A\n\n{{"demo": "${target}"}}`,
      ...Object.fromEntries(
        names.map((name) => [
          `content/${target.startsWith('/') ? '' : 'guide/'}${name}`,
          COMPONENT,
        ]),
      ),
    });

    expect(module?.file).toBe(
      join(root, 'content', target.startsWith('/') ? '' : 'guide', names[0]!),
    );
  });

  it('lists the variants of a folder, each with its own module and languages', async () => {
    const { block, site } = await compileDemo({
      'content/Basic/css/index.jsx': COMPONENT,
      'content/Basic/tailwind/index.tsx': COMPONENT,
      'content/Basic/system/index.tsx': COMPONENT,
    });

    expect(block.variants.map(({ styling, languages }) => [styling, ...languages])).toEqual([
      ['system', 'TS', 'JS'],
      ['tailwind', 'TS', 'JS'],
      ['css', 'JS'],
    ]);
    expect(site.modules).toHaveLength(3);
  });

  it.each([
    ['Basik.js', 'Basik', 'Did you mean "Basic.tsx"?'],
    ['basic.tsx', 'basic', 'Did you mean "Basic.tsx"?'],
    ['Shared/Hero.tsx', 'Hero', 'Did you mean "shared/Hero.tsx"?'],
    [
      'Calendar.tsx',
      'Calendar',
      'Create it, or correct the path: it starts at the page, or at content/ after a leading "/".',
    ],
  ])('explains the missing %s', async (target, name, hint) => {
    expect(
      await failureOf({
        ...BASIC,
        'content/shared/Hero.tsx': COMPONENT,
        ...page({ demo: target }),
      }),
    ).toBe(
      `content/index.md:3: The demo "${name}" cannot be built: content/${target} does not exist.\n  Hint: ${hint}`,
    );
  });

  it('explains a variant with no entry', async () => {
    expect(await failureOf({ 'content/Basic/css/main.tsx': COMPONENT })).toBe(
      `${LEAD} the folder content/Basic/css has no entry file.\n  Hint: Add index.tsx or Basic.tsx to it.`,
    );
  });

  it('explains a target that is not a script', async () => {
    expect(await failureOf({ 'content/Basic.vue': '', ...page({ demo: 'Basic.vue' }) })).toMatch(
      'cannot be built: content/Basic.vue is not a script or a folder.\n  Hint: Name a file that ends in .tsx, .jsx, .ts, .js, or a folder of variants.',
    );
  });
});

describe('options', () => {
  it('keeps the known ones and warns of the others', async () => {
    const options = { bg: true, height: 'calc(100% - 2rem)', maxWidth: 400, ssr: false };
    const { block, site } = await compileDemo({
      ...BASIC,
      ...page({ demo: 'Basic', ...options, hidetoolbar: true }),
    });

    expect(block.options).toEqual(options);
    expect(site.warnings).toEqual([
      {
        code: 'demo-option',
        severity: 'warning',
        file: 'content/index.md',
        line: 3,
        message: 'The demo "Basic" has an unknown option "hidetoolbar".',
        hint: 'Did you mean "hideToolbar"?',
      },
    ]);
  });

  it.each([
    ['iframe', 'true', 'true or false, without quotes'],
    ['bg', 'blue', '"outlined", "inline", "playground" or true'],
    ['height', '400', 'a positive number of pixels, or a CSS length such as "20rem"'],
    ['maxWidth', -1, 'a positive number of pixels, or a CSS length such as "20rem"'],
  ])('rejects %s: %j', async (key, value, expected) => {
    expect(await failureOf({ ...BASIC, ...page({ demo: 'Basic', [key]: value }) })).toBe(
      `content/index.md:3: The option "${key}" of the demo "Basic" cannot be ${JSON.stringify(value)}.\n  Hint: Use ${expected}.`,
    );
  });

  it('turns off editing for the whole site', async () => {
    const { block } = await compileDemo({ ...BASIC, ...config('demos: { liveEdit: false }') });

    expect(block.options).toEqual({ disableLiveEdit: true });
  });
});

describe('the result', () => {
  it('has one module and one source for a shared demo, the same wherever the site lies', async () => {
    const files = {
      'content/Basic.tsx': `import classes from './a.module.css';\n${COMPONENT}`,
      'content/a.module.css': '.a { color: red }',
      'content/other.md': '# Other\n\n{{"demo": "Basic.js"}}',
      ...config(`basePath: '/kit'`),
    };
    const [first, second] = [await compileDemo(files), await compileDemo(files)];

    expect(first.site.modules).toHaveLength(1);
    expect(
      first.site.assets.filter(({ path }) => path.startsWith('/_vitrine/demos/')),
    ).toHaveLength(1);
    expect(first.variant.sourceUrl).toMatch(/^\/kit\/_vitrine\/demos\/[\da-f]+\.json$/);
    expect(second.block).toEqual(first.block);
    expect(second.module?.css).toBe(first.module?.css);
  });

  it('gives a component its props, and no source', async () => {
    const root = createDemoSite({ ...BASIC, ...page({ component: 'Basic.tsx', height: [1] }) });
    const site = await compileSite({ root });

    expect(findBlocks(site.pages)[0]).toEqual({
      type: 'component',
      name: 'Basic',
      file: 'content/Basic.tsx',
      moduleId: site.modules[0]?.id,
      props: { height: [1] },
    });
    expect(site.assets.filter(({ path }) => path.startsWith('/_vitrine/demos/'))).toEqual([]);
  });
});

describe('demos.withhold', () => {
  it('leaves a demo its source and a note in each language, but no module', async () => {
    const { site, variant, code } = await compileDemo({
      ...config(
        `demos: { withhold: (demo) => demo.imports.includes('paid') ? { en: JSON.stringify(demo), zh: '需要许可证' } : undefined }`,
      ),
      ...installed('paid', '1.0.0'),
      'content/index.zh.md': '# 首页\n\n{{"demo": "Basic.tsx"}}',
      'content/other.md': '# Other\n\n{{"demo": "Free.tsx"}}',
      'content/Basic.tsx': `import './setup';\n${COMPONENT}`,
      'content/setup.ts': `import 'paid';`,
      'content/Free.tsx': COMPONENT,
    });

    expect(findBlocks(site.pages).flatMap((block) => block.withheld ?? [])).toEqual([
      '{"name":"Basic","file":"content/Basic.tsx","imports":["paid"]}',
      '需要许可证',
    ]);
    expect(variant.moduleId).toBeUndefined();
    expect(Object.keys(code('TS'))).toEqual(['Basic.tsx', 'setup.ts']);
    expect(site.modules.map(({ file }) => file)).toEqual([expect.stringContaining('Free.tsx')]);
    expect(site.withheldCount).toBe(1);
  });

  it.each([
    [
      `() => { throw new Error('No key'); }`,
      `demos.withhold threw. No key.\n  Hint: Correct demos.withhold in the site's config.`,
    ],
    [
      '() => true',
      'demos.withhold did not return a note.\n  Hint: Return the text to show, an object of texts by language, or undefined to run the demo.',
    ],
  ])('stops the build for %s', async (hook, text) => {
    expect(await failureOf({ ...BASIC, ...config(`demos: { withhold: ${hook} }`) })).toBe(
      `${LEAD} ${text}`,
    );
  });
});
