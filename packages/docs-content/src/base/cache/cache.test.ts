import { cpSync, readFileSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createTempSite, writeFiles } from '../../testing/temp-site.js';
import { listFiles } from '../files/list-files.js';
import { createCache } from './cache.js';

const get = (root: string, key: string[], value: string) =>
  createCache(root, 'test').get(key, async () => [value]);

/** The site in another folder, where this process knows its cache only from the disk, as a new one would. */
function move(root: string): string {
  const copy = createTempSite({});
  cpSync(root, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

async function copyWarmSite(): Promise<string> {
  const root = createTempSite({});
  await get(root, ['key'], 'old');
  return move(root);
}

function listCacheFiles(root: string): string[] {
  const folder = join(root, '.vitrine/cache');
  return listFiles(folder).files.map((file) => join(folder, file));
}

/** Sets the clock to some days from now. */
function travel(days: number): void {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(vi.getRealSystemTime() + days * 86_400_000);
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
  for (const file of listCacheFiles(root)) writeFileSync(file, damage(readFileSync(file, 'utf8')));
  expect(await get(root, ['key'], 'new')).toEqual(['new']);
  expect(await get(move(root), ['key'], 'newer')).toEqual(['new']);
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

it('forgets what has gone unused for a month', async () => {
  let root = await copyWarmSite();
  await get(root, ['used'], 'old');
  travel(20);
  root = move(root);
  await get(root, ['used'], 'new');
  travel(31);
  await get(root, ['another'], 'new');

  root = move(root);
  expect(await get(root, ['used'], 'new')).toEqual(['old']);
  expect(await get(root, ['key'], 'new')).toEqual(['new']);
});

it.each([
  [400e6, 'old'],
  [600e6, 'new'],
])('keeps within 1 GB: behind two newer files of %i bytes, an entry is %s', async (size, value) => {
  const root = await copyWarmSite();
  const large = ['a', 'b'].map((name) => join(root, '.vitrine/cache', name));
  for (const file of large) {
    writeFileSync(file, '');
    // This takes no room on the disk.
    truncateSync(file, size);
    utimesSync(file, new Date(), new Date(Date.now() + 60_000));
  }
  await get(root, ['another'], 'new');

  const sizes = listCacheFiles(root).map((file) => statSync(file).size);
  expect(sizes).toContain(size);
  expect(sizes.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(1e9);
  expect(await get(root, ['key'], 'new')).toEqual([value]);
});
