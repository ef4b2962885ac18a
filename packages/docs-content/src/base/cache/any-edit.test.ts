import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compileSite } from '@vitrine/docs-content';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createDemoSite } from '../../demos/testing/compile-demo.js';
import { readSite } from '../../testing/read-site.js';
import { createTempSite, writeFiles } from '../../testing/temp-site.js';

const demo = (text: string) => `import './basic.css';
import { rows, Size } from './rows';

export default function Basic() {
  return <p title={Size.Small as string}>${text} {rows}</p>;
}
`;
const ENUM = "export enum Size { Small = 's' }";

/** What each file can hold. Versions are often of one length, so that a size tells nothing. */
const VERSIONS: Record<string, string[]> = {
  'vitrine.config.ts': ["''", "'/kit'"].map(
    (path) => `import title from './title';\nexport default { title, basePath: ${path} };`,
  ),
  'title.ts': ["export default 'One';", "export default 'Two';"],
  'content/index.md': [
    '# Home\n\n[A](a.md) ![Dot](dot.svg)\n\n{{"demo": "Basic.js", "defaultCodeOpen": true}}',
    '# Home\n\n[B](b.md)\n\n{{"demo": "Basic.js"}}',
  ],
  'content/a.md': ['# One\n\n```what\na\n```', '# Two\n\n```text\na\n```'],
  'content/a.zh.md': ['# 一', '# 二'],
  'content/dot.svg': ['<svg width="1" height="1"/>', '<svg width="2" height="2"/>'],
  'content/Basic.tsx': [demo('One'), demo('Two')],
  'content/rows.ts': [
    `${ENUM}\nexport const rows: string[] = [];`,
    `${ENUM}\nexport const rows: string[] = Object.keys(Size);`,
  ],
  'content/basic.css': ['p { mask: url(dot.svg) }', 'p { color: rebeccapurple }'],
  '.prettierrc': ['{ "tabWidth": 4 }', '{ "tabWidth": 8 }'],
  'demo-heights.json': ['{ "content/Basic.tsx": [1, 1] }', '{ "content/Basic.tsx": [2, 2] }'],
};

const RENAMES = [
  ['content/a.md', 'content/b.md'],
  ['content/a.zh.md', 'content/b.zh.md'],
  ['content/a.md', 'content/index.md'],
  ['content/rows.ts', 'content/rows.tsx'],
  ['content/Basic.tsx', 'content/Basic.ts'],
  ['.prettierrc', 'content/.prettierrc'],
] as const;

type Change =
  { write: string; version: number } | { rename: readonly [string, string] } | { remove: string };

const file = fc.constantFrom(...Object.keys(VERSIONS));
const change: fc.Arbitrary<Change> = fc.oneof(
  { weight: 6, arbitrary: fc.record({ write: file, version: fc.constantFrom(1, 1, 0) }) },
  { weight: 3, arbitrary: fc.record({ rename: fc.constantFrom(...RENAMES) }) },
  { weight: 1, arbitrary: fc.record({ remove: file }) },
);

function apply(root: string, step: Change): void {
  if ('write' in step) {
    writeFiles(root, { [step.write]: VERSIONS[step.write]?.[step.version] ?? '' });
  } else if ('remove' in step) {
    rmSync(join(root, step.remove), { force: true });
  } else if (existsSync(join(root, step.rename[0]))) {
    renameSync(join(root, step.rename[0]), join(root, step.rename[1]));
  }
}

/** Makes the changes to a site, compares it with a cold copy after each, and gives what it was each time. */
async function compareAfterEach(changes: Change[]): Promise<unknown[]> {
  const first = Object.entries(VERSIONS).map(([path, [text = '']]) => [path, text]);
  const root = createDemoSite(Object.fromEntries(first));
  const sites = [await readSite(root)];
  for (const step of changes) {
    apply(root, step);
    const cold = createTempSite({});
    cpSync(root, cold, { recursive: true, filter: (path) => !path.endsWith('.vitrine') });

    sites.push(await readSite(root));
    expect(sites.at(-1)).toEqual(await readSite(cold));
  }
  return sites;
}

describe('a cached build equals a cold one', () => {
  it.each(Object.keys(VERSIONS))('after an edit to %s, which shows', async (write) => {
    const [before, after] = await compareAfterEach([{ write, version: 1 }]);

    expect(after).toHaveProperty('pages');
    expect(after).not.toEqual(before);
  });

  const sequences = fc.sample(fc.array(change, { minLength: 4, maxLength: 4 }), {
    seed: 1,
    numRuns: 8,
  });
  it.each(sequences)('after %j, %j, %j and %j', async (...changes) => {
    await compareAfterEach(changes);
  });
});

it("a watcher's compile of the edited pages alone equals a whole one", async () => {
  const root = createDemoSite(
    Object.fromEntries(Object.entries(VERSIONS).map(([path, [text = '']]) => [path, text])),
  );
  let site = await compileSite({ root });
  const edits = [
    ['content/a.zh.md', '# 二\n\n{{"demo": "Basic.js", "what": 1}}'],
    ['content/index.md', '# Start\n\n[B](b.md)\n\n{{"demo": "Basic.js"}}'],
    ['content/a.md', '# Two'],
  ] as const;
  for (const [file, text] of edits) {
    writeFiles(root, { [file]: text });
    const before = site;
    site = await compileSite({ root, since: { site, editedPages: [file] } });
    const { pages, sites, warnings, modules } = await compileSite({ root });

    expect(site.pages).not.toEqual(before.pages);
    expect([site.pages, site.sites, site.warnings, site.modules]).toEqual([
      pages,
      sites,
      warnings,
      modules,
    ]);
  }

  writeFiles(root, { 'content/a.md': '# Unseen' });
  expect((await compileSite({ root, since: { site, editedPages: [] } })).pages).toEqual(site.pages);
});
