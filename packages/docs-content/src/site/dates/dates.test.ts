import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileSite, openSite } from '@vitrine/docs-content';
import { expect, it } from 'vitest';
import { compile, getPage } from '../../testing/compile.js';
import { createTempSite, writeFiles, type SiteFiles } from '../../testing/temp-site.js';

function git(cwd: string, args: string[], date = ''): void {
  const user = ['-c', 'user.name=A', '-c', 'user.email=a@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_COMMITTER_DATE: date };
  execFileSync('git', [...user, ...args], { cwd, env, stdio: 'pipe' });
}

/** A repository with a site in `docs/`, and three commits. */
function createRepository(): string {
  const folder = createTempSite({});
  function commit(date: string, files: SiteFiles) {
    writeFiles(folder, files);
    git(folder, ['add', '.']);
    git(folder, ['commit', '-m', 'Write'], date);
  }
  git(folder, ['init']);
  commit('2024-01-31T23:30:00-08:00', {
    'docs/vitrine.config.ts': "export default { title: 'Acme', lastUpdated: true };",
    'docs/content/old.md': '# Old',
    'docs/content/changes.md': '{{"include": "../../CHANGELOG.md"}}',
  });
  commit('2025-02-02T12:00:00Z', { 'docs/content/指 南.md': '# Guide' });
  commit('2026-03-03T12:00:00Z', { 'CHANGELOG.md': '## 1.0.0', 'docs/content/old.zh.md': '# 旧' });
  return folder;
}

async function datesOf(folder: string) {
  const { pages } = await compileSite({ root: join(folder, 'docs') });
  return Object.fromEntries(
    pages.flatMap(({ href, lastUpdated }) =>
      lastUpdated ? [[decodeURI(href), lastUpdated.text]] : [],
    ),
  );
}

it("is the day of a file's last commit, or of what it includes, in the page's language", async () => {
  const folder = createRepository();
  writeFiles(folder, { 'docs/content/uncommitted.md': '# New' });
  expect(await datesOf(folder)).toEqual({
    '/changes/': 'Last updated on March 3, 2026',
    '/old/': 'Last updated on January 31, 2024',
    '/指 南/': 'Last updated on February 2, 2025',
    '/zh/changes/': '最后更新于 2026年3月3日',
    '/zh/old/': '最后更新于 2026年3月3日',
    '/zh/指 南/': '最后更新于 2025年2月2日',
  });

  const live = openSite({ root: join(folder, 'docs') });
  await live.open('/old/');
  expect(getPage((await live.view()).site, '/old/').lastUpdated?.date).toBe('2024-01-31');
});

it('is absent where a shallow clone cannot know it', async () => {
  const clone = createTempSite({});
  git(clone, ['clone', '--depth', '2', pathToFileURL(createRepository()).href, '.']);
  expect(Object.keys(await datesOf(clone))).toEqual(['/changes/', '/zh/changes/', '/zh/old/']);
});

it('is absent with no repository, a broken one, or no "lastUpdated"', async () => {
  for (const files of [{}, { '.git': 'junk' }]) {
    const site = await compile({ 'content/index.md': '# Home', ...files }, { lastUpdated: true });
    expect(getPage(site, '/').lastUpdated).toBeUndefined();
  }
  const folder = createRepository();
  writeFiles(folder, { 'docs/vitrine.config.ts': "export default { title: 'Acme' };" });
  expect(await datesOf(folder)).toEqual({});
});
