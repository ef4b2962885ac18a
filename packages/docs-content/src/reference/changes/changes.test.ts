import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkSite, compileSite, writeSnapshots, type CompiledSite } from '@vitrine/docs-content';
import { listBlocks } from '@vitrine/docs-core';
import { describe, expect, it } from 'vitest';
import { compile, createSite, getFailure, getPage } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';
import { writeFiles } from '../../testing/temp-site.js';

const RELEASES = {
  '1.9.0': `export declare function Chip(props: { dense?: boolean; size?: 's' | '<b>*l*'; options?: { stickyness?: 1 } }): null;
    export declare function legacyTheme(): void;`,
  '1.10.0': `export declare function Chip(props: { dense?: boolean; size?: 's' | '<b>*l*'; tone?: 1; options?: { stickyness?: 1 } }): null;`,
  '2.0.0': `export declare function Chip(props: { size?: 's'; tone?: 1; label: string; options?: {} }): null;
    export declare function useChip(): void;`,
};
const CONFIG = {
  languages: ['en', 'zh'],
  api: [{ path: '/api', from: './lib/index.d.ts', releases: './releases' }],
};
const toLibrary = (version: string, source: string) => ({
  'lib/package.json': JSON.stringify({ name: 'acme', version }),
  'lib/index.d.ts': source,
});
const HOME = {
  'content/index.md': '# Home\n\nSee [the changes](/api/changes-2-0-0/#removed-Chip-dense).',
};

let prepared: Promise<{ files: Record<string, string>; site: CompiledSite; findings: unknown[] }>;

async function prepare() {
  const root = createSite(HOME, CONFIG);
  const files = { ...HOME, ...toLibrary('2.0.0', RELEASES['2.0.0']) };
  for (const [version, source] of Object.entries(RELEASES)) {
    writeFiles(root, toLibrary(version, source));
    await writeSnapshots(root);
    files[`releases/${version}.json`] = readFileSync(
      join(root, `releases/${version}.json`),
      'utf8',
    );
  }
  const { findings } = await checkSite({ root });
  return { files, site: await compileSite({ root }), findings };
}

const open = () => (prepared ??= prepare());
const htmlOf = (site: CompiledSite, href: string) =>
  listBlocks(getPage(site, href).body)
    .map((block) => block.html)
    .join('');
const read = async (site: CompiledSite, path: string) =>
  String(await site.assets.find((each) => each.path === path).read());

describe('a site with snapshots', () => {
  it('has a page for each release but the first, linked from the index, in each language', async () => {
    const { site, findings } = await open();
    expect(findings).toEqual([]);
    expect(
      site.pages
        .filter(({ api }) => api === 'changes')
        .map(({ href, title }) => `${href} ${title}`),
    ).toEqual([
      '/api/changes-2-0-0/ What changed in 2.0.0',
      '/api/changes-1-10-0/ What changed in 1.10.0',
      '/zh/api/changes-2-0-0/ 2.0.0 的变更',
      '/zh/api/changes-1-10-0/ 1.10.0 的变更',
    ]);
    expect(htmlOf(site, '/api/')).toContain('href="/api/changes-1-10-0/"');
    const chinese = htmlOf(site, '/zh/api/changes-2-0-0/');
    expect(chinese).toContain(
      '<a href="/zh/api/chip/#prop-size">size</a></dt><dd><p>不再接受 <code>',
    );
    expect(chinese).not.toContain('<b>*l*');
  });

  it('writes its twin, with what breaks first', async () => {
    const twin = await read((await open()).site, '/api/changes-2-0-0/index.html.md');
    expect(twin.slice(twin.indexOf('## Breaking'))).toMatchInlineSnapshot(`
      "## Breaking changes

      Code that relies on one of these has to change.

      ### Chip

      - \`dense\`: Removed. It was \`boolean\`
      - [\`options\`](/api/chip/#prop-options): Removed: \`options.stickyness\`
      - [\`size\`](/api/chip/#prop-size): No longer takes \`'<b>*l*'\`
      - [\`label\`](/api/chip/#prop-label): Added, and required

      ## Added

      These are new, and existing code can do without them.

      ### New exports

      [\`useChip\`](/api/use-chip/)

      ## Other releases

      - [What changed in 1.10.0](/api/changes-1-10-0/)
      "
    `);
  });

  it('marks what is new, with the release that brought it', async () => {
    const { site } = await open();
    const { sections } = getPage(site, '/api/chip/').body.find(({ type }) => type === 'api');
    const marks = sections[0].rows.map(({ name, since }) => [name, since]);
    expect(Object.fromEntries(marks)).toEqual({ label: '2.0.0', tone: '1.10.0' });
    expect(getPage(site, '/api/use-chip/').titleHtml).toContain('New in 2.0.0');
    expect(getPage(site, '/api/chip/').titleHtml).not.toContain('New in');
  });

  it('leads from a removed name to the release that removed it', async () => {
    const { site } = await open();
    const first = async (query: string, edition = 0) =>
      (await openSearch(site, edition).hrefs(query))[0];
    expect(await first('dense')).toBe('/api/changes-2-0-0/#removed-Chip-dense');
    expect(await first('stickyness')).toBe('/api/changes-2-0-0/#changed-Chip-options');
    expect(await first('legacyTheme', 1)).toBe('/zh/api/changes-1-10-0/#removed-legacyTheme');
    expect(await first('tone')).toBe('/api/chip/#prop-tone');
  });

  it('serves the changes as JSON', async () => {
    const { version, releases } = JSON.parse(
      await read((await open()).site, '/_vitrine/changes.json'),
    );
    expect([version, releases.length]).toEqual([1, 2]);
    expect(releases[1]).toEqual({
      library: '/api',
      version: '1.10.0',
      previous: '1.9.0',
      href: '/api/changes-1-10-0/',
      changes: [
        {
          kind: 'removed',
          export: 'legacyTheme',
          member: null,
          breaking: true,
          message: 'removed',
        },
        { kind: 'added', export: 'Chip', member: 'tone', breaking: false, message: 'added' },
      ],
    });
  });

  it('fails on each snapshot that it cannot use', async () => {
    const { files } = await open();
    const good = files['releases/1.9.0.json'];
    const bad = {
      'releases/copy.json': good,
      'releases/cut.json': good.slice(0, 200),
      'releases/future.json': good.replace('"version":1', '"version":9'),
      'releases/named.json': good.replace('1.9.0', 'latest'),
    };
    const { diagnostics } = await getFailure(compile({ ...files, ...bad }, CONFIG));
    expect(diagnostics.map(({ code, file, message }) => `${code} ${file} ${message}`)).toEqual([
      'api-snapshot releases/copy.json releases/1.9.0.json is a snapshot of 1.9.0 too.',
      'api-snapshot releases/cut.json This file is not valid JSON, as after a merge conflict.',
      'api-snapshot releases/future.json This file has format version 9, and this Vitrine reads version 1.',
      'api-snapshot releases/named.json Its "release" is not a version such as "1.2.0".',
    ]);
  });
});

it("replaces a release's snapshot only when told to", async () => {
  const { files } = await open();
  const root = createSite(files, CONFIG);
  expect((await writeSnapshots(root)).files).toMatchObject([{ isChanged: false }]);
  writeFileSync(join(root, 'lib/index.d.ts'), 'export declare const next: 1;');
  await expect(writeSnapshots(root)).rejects.toThrow(/2\.0\.0\.json exists, and has other content/);
  expect(readFileSync(join(root, 'releases/2.0.0.json'), 'utf8')).toBe(
    files['releases/2.0.0.json'],
  );
  await expect(writeSnapshots(root, { release: '../x' })).rejects.toThrow(
    '"../x" is not a version',
  );
  expect((await writeSnapshots(root, { force: true })).files).toMatchObject([{ isChanged: true }]);
});
