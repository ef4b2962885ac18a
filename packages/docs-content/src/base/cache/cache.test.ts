import {
  cpSync,
  readdirSync,
  readFileSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createTempSite, writeFiles } from '../../testing/temp-site.js';
import { createCache } from './cache.js';

const get = (root: string, key: string[], value: string) =>
  createCache(root, 'test').get(key, async () => [value]);

/** A copy of a site whose cache holds "old", which this process has only on disk. */
async function copyWarmSite(): Promise<string> {
  const [warm, copy] = [createTempSite({}), createTempSite({})];
  await get(warm, ['key'], 'old');
  cpSync(warm, copy, { recursive: true });
  return copy;
}

it('computes once for each key, and gives each caller its own copy', async () => {
  const root = createTempSite({});
  (await get(root, ['ab', 'c'], 'first')).push('changed');
  expect(await get(root, ['ab', 'c'], 'second')).toEqual(['first']);
  expect(await get(root, ['a', 'bc'], 'third')).toEqual(['third']);
});

it('finds an entry on disk, wherever the site has moved', async () => {
  expect(await get(await copyWarmSite(), ['key'], 'new')).toEqual(['old']);
});

it.each([
  ['emptied', () => ''],
  ['cut short', (text: string) => text.slice(0, -3)],
  ['altered', (text: string) => text.replace('old', 'odd')],
])('rebuilds an entry that was %s', async (_, damage) => {
  const root = await copyWarmSite();
  const folder = join(root, '.vitrine/cache/test');
  for (const name of readdirSync(folder)) {
    writeFileSync(join(folder, name), damage(readFileSync(join(folder, name), 'utf8')));
  }
  expect(await get(root, ['key'], 'new')).toEqual(['new']);
});

it('works where it cannot write', async () => {
  expect(await get(createTempSite({ '.vitrine': 'a file' }), ['key'], 'new')).toEqual(['new']);
});

it('does not keep a failure', async () => {
  const root = createTempSite({});
  await expect(
    createCache(root, 'test').get(['key'], () => Promise.reject(new Error('no'))),
  ).rejects.toThrow('no');
  expect(await get(root, ['key'], 'new')).toEqual(['new']);
});

it('computes again once other packages are installed', async () => {
  const root = createTempSite({ 'package-lock.json': '1' });
  await get(root, ['key'], 'old');
  writeFiles(root, { 'package-lock.json': '2' });
  expect(await get(root, ['key'], 'new')).toEqual(['new']);
});

it('forgets what has gone unused for a month, and the least recently used past 1 GB', async () => {
  const root = await copyWarmSite();
  const folder = join(root, '.vitrine/cache/other');
  const age = (file: string, days: number) => {
    const time = new Date(Date.now() - days * 86_400_000);
    utimesSync(file, time, time);
  };
  writeFiles(folder, { recent: '', large: '', overflow: '' });
  // These take no room on the disk.
  for (const name of ['large', 'overflow']) truncateSync(join(folder, name), 600e6);
  ['recent', 'large', 'overflow'].forEach((name, index) => age(join(folder, name), index + 1));
  await get(root, ['another key'], 'new');
  expect(readdirSync(folder)).toEqual(['large', 'recent']);

  const idle = await copyWarmSite();
  const entries = join(idle, '.vitrine/cache/test');
  writeFiles(entries, { unused: '' });
  for (const name of readdirSync(entries)) age(join(entries, name), 31);
  await get(idle, ['key'], 'new');
  await get(idle, ['another key'], 'new');
  expect(readdirSync(entries)).toHaveLength(2);
  expect(readdirSync(entries)).not.toContain('unused');
});
