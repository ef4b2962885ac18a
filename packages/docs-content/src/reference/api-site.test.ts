import { join } from 'node:path';
import { compileSite } from '@vitrine/docs-content';
import { describe, expect, it, vi } from 'vitest';
import { describeRows, getHtml, getRows } from '../testing/api.js';
import { compile, createSite, getFailure, getPage } from '../testing/compile.js';
import { writeFiles } from '../testing/temp-site.js';

const programs = vi.hoisted(() => ({ count: 0 }));
vi.mock('../../../docs-api/src/program/program.js', async (importOriginal) => {
  const { createProgram } =
    await importOriginal<typeof import('../../../docs-api/src/program/program.js')>();
  return {
    createProgram(...args: Parameters<typeof createProgram>) {
      programs.count += 1;
      return createProgram(...args);
    },
  };
});
vi.setConfig({ testTimeout: 120_000 });

const FILES = {
  'content/index.md': '# Home',
  'src/index.ts': `
    import type { Size } from './size';
    export function Toolbar(props: { size?: Size; secret?: string }) { return null; }
    export function useToolbar(id: string): void {}`,
  'src/size.ts': "export type Size = 'small';",
  'node_modules/charts/package.json':
    '{ "name": "charts", "version": "1.0.0", "types": "index.d.ts" }',
  'node_modules/charts/index.d.ts':
    'export interface BarType { stack?: string }\nexport declare function Toolbar(props: { zoom?: boolean }): null;',
  'node_modules/charts-pro/package.json': '{ "name": "charts-pro", "types": "index.d.ts" }',
  'node_modules/charts-pro/index.d.ts': `export * from 'charts';
    declare module 'charts' { interface BarType { glow?: boolean } }
    export declare function Funnel(props: { gap?: number }): null;`,
};
const own = { path: '/api', from: './src/index.ts' };
const charts = { path: '/charts/api', from: ['charts', 'charts-pro'] };

describe('the API reference in a site', () => {
  it('takes listed exports with their names, slugs, plans and overrides, in every language', async () => {
    const site = await compile(FILES, {
      basePath: '/kit',
      languages: ['en', 'zh'],
      redirects: { '/old': '/api/bar' },
      api: [
        {
          ...own,
          exports: [{ name: 'Toolbar', slug: 'bar' }],
          overrides: {
            Toolbar: { secret: false, size: { default: "'small'", description: 'See [home](/).' } },
          },
        },
        {
          ...charts,
          index: false,
          plans: { 'charts-pro': 'pro' },
          exports: ['Funnel', { name: 'Bar', export: 'BarType' }],
        },
      ],
    });
    const toolbar = getPage(site, '/kit/zh/api/bar/');

    expect(site.warnings).toEqual([]);
    expect(
      site.pages.filter(({ api, language }) => api && language === 'en').map(({ path }) => path),
    ).toEqual(['/api/', '/api/bar/', '/charts/api/funnel/', '/charts/api/bar/']);
    expect(describeRows(toolbar)).toEqual(["size?: 'small' = 'small'"]);
    expect(getRows(toolbar)['prop-size']?.description).toBe('See [home](/kit/zh/).');
    expect(getHtml(toolbar)).toContain('<dd lang="en">See <a href="/kit/zh/">');
    expect(toolbar).toMatchObject({
      contentLanguage: 'zh',
      toc: [{ text: '导入' }, { text: '属性' }],
    });
    expect(toolbar.navigation.map(({ title }) => title)).toEqual(['Home', 'Charts', 'API 参考']);
    expect(getHtml(getPage(site, '/kit/api/'))).toContain('<a href="/kit/api/bar/">Toolbar</a>');
    expect(site.redirects).toContainEqual({ from: '/zh/old/', to: '/kit/zh/api/bar/' });
    expect(JSON.stringify(getPage(site, '/kit/charts/api/funnel/').navigation)).toContain(
      '"title":"Funnel","plan":"pro"',
    );
    expect(
      getHtml(getPage(site, '/kit/charts/api/bar/')).match(/\w+(?=<\/a> <span[^>]+"pro")/g),
    ).toEqual(['glow']);
  });

  it("ties guides to the reference, a page's own product first", async () => {
    const demo = (from: string) =>
      `import { Toolbar as T } from '${from}';\nexport default function Demo() { return T({}); }`;
    const site = await compile(
      {
        ...FILES,
        'content/api/index.md': '# Reference\n\n## Components',
        'content/charts/tools.md': '---\ncomponents: Toolbar\n---\n# Tools\n\n## API',
        'content/tabs.md': '---\ncomponents: Toolbar\nhooks: useToolbar\ntabs: true\n---\n# Tabbed',
        'content/own.md': '# Own\n\n{{"demo": "Own.tsx"}}',
        'content/Own.tsx': demo('../src/index'),
        'content/zoom.md': '# Zoom\n\n{{"demo": "Zoom.tsx"}}',
        'content/Zoom.tsx': demo('charts-pro'),
      },
      { api: [charts, own], products: [{ id: 'charts', name: 'Charts', root: '/charts' }] },
    );
    const listLinks = (href: string) =>
      getHtml(getPage(site, href)).match(/(?<=<li><a href=")[^"]+/g);

    expect(listLinks('/charts/tools/')).toEqual(['/charts/api/toolbar/']);
    expect(getPage(site, '/charts/tools/').toc.map(({ id }) => id)).toEqual(['api', 'api-1']);
    expect(listLinks('/charts/api/toolbar/')).toEqual(['/charts/tools/', '/zoom/']);
    expect(listLinks('/api/toolbar/')).toEqual(['/tabs/', '/own/']);
    expect(listLinks('/api/')).toEqual(['/api/toolbar/', '/api/use-toolbar/']);

    const tab = getPage(site, '/tabs/components-api/');
    expect(tab).toMatchObject({
      docsTab: 'components-api',
      navigation: getPage(site, '/tabs/').navigation,
    });
    expect(tab.tabs).toEqual([
      { title: 'Guide', href: '/tabs/' },
      { title: 'Components API', href: '/tabs/components-api/', current: true },
      { title: 'Hooks API', href: '/tabs/hooks-api/' },
    ]);
    expect(Object.keys(getRows(tab))).toEqual(['toolbar-prop-secret', 'toolbar-prop-size']);
    expect(describeRows(getPage(site, '/tabs/hooks-api/'))).toEqual(['id: string']);
  });

  it('reports each wrong name at its line, with the nearest', async () => {
    const { diagnostics } = await getFailure(
      compileSite({
        root: createSite({
          ...FILES,
          'content/api/use-toolbar.md': '# Mine',
          'content/guide.md': '---\ntitle: Guide\ncomponents: Tolbar\n---',
          'vitrine.config.ts': `export default { title: 'Acme', api: [{
            path: '/api',
            from: './src/index.ts',
            include: ['chartz'],
            exports: ['Toolbar', 'useToolbar',
              'Toolbr'],
            overrides: {
              Toolbar: { sise: false },
              Toolbars: {} } }] };`,
        }),
      }),
    );

    expect(
      diagnostics.map(({ file, line, message, hint }) => `${file}:${line} ${message} ${hint}`),
    ).toEqual([
      'content/guide.md:3 "Tolbar" in "components" is not in the API reference. Did you mean "Toolbar"?',
      expect.stringContaining(
        ':2 The API page of "useToolbar" cannot be at /api/use-toolbar/: that is the path of content/api/use-toolbar.md.',
      ),
      expect.stringContaining(':4 The package "chartz" is not installed, or has no types.'),
      'vitrine.config.ts:6 "Toolbr" is not exported by "./src/index.ts". Did you mean "Toolbar"?',
      'vitrine.config.ts:8 "Toolbar" has no row "sise" to override. Did you mean "size"?',
      'vitrine.config.ts:9 The API reference at /api has no page "Toolbars" to override. Did you mean "Toolbar"?',
    ]);
  });

  it('creates one program, and another only when something that it read or missed changes', async () => {
    const { 'src/size.ts': size, ...others } = FILES;
    const root = createSite(others, { api: [own, charts] });
    programs.count = 0;
    async function compileAfter(files: Record<string, string>) {
      writeFiles(root, files);
      const [before, onApiProgress] = [programs.count, vi.fn()];
      const site = await compileSite({ root, onApiProgress });
      expect(onApiProgress.mock.calls.length > 0).toBe(programs.count > before);
      return { site, state: [programs.count, describeRows(getPage(site, '/api/toolbar/'))[1]] };
    }

    expect((await compileAfter({})).state).toEqual([1, 'size?: Size']);
    expect((await compileAfter({ 'content/index.md': '# Edited' })).state).toEqual([
      1,
      'size?: Size',
    ]);
    expect((await compileAfter({ 'src/size.ts': size })).state).toEqual([2, "size?: 'small'"]);
    const { site, state } = await compileAfter({ 'src/size.ts': size.replace('small', 'large') });
    expect(state).toEqual([3, "size?: 'large'"]);
    expect(site.dependencies).toContain(join(root, 'src/size.ts'));
  });
});
