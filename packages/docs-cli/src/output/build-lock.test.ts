import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { lockBuild } from './build-lock.js';

function createClaim(name: number | string) {
  const root = mkdtempSync(join(tmpdir(), 'vitrine-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, '.vitrine/locks');
  const file = join(folder, String(name));
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, '');
  writeFileSync(join(root, 'vitrine.config.ts'), '');
  return { root, folder, file };
}

it('waits for a build that is running, and says which', async () => {
  const { root, folder, file } = createClaim(process.ppid);
  const onWait = vi.fn(() => rmSync(file));

  const unlock = await lockBuild(root, onWait);
  expect(onWait).toHaveBeenCalledExactlyOnceWith(String(process.ppid));
  expect(readdirSync(folder)).toEqual([String(process.pid)]);
  unlock();
  expect(readdirSync(folder)).toEqual([]);
});

it.each([
  ['a build that has died', () => spawnSync(process.execPath, ['--version']).pid, new Date()],
  ['a build whose process id is in use again', () => process.ppid, new Date(0)],
  ['a stray file', () => '.DS_Store', new Date()],
])('does not wait for %s', async (_, getName, renewed) => {
  const { root, folder, file } = createClaim(getName());
  utimesSync(file, renewed, renewed);

  (await lockBuild(root, () => expect.unreachable()))();
  expect(readdirSync(folder)).toEqual([]);
});
