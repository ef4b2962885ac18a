import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it, onTestFinished, vi } from 'vitest';
import { lockBuild } from './build-lock.js';

/** A build that holds the lock until it is sent a line, and then stays alive. */
const BUILD = `${ts.transpile(readFileSync(new URL('build-lock.ts', import.meta.url), 'utf8'), {
  target: ts.ScriptTarget.ESNext,
})}
process.stdin.on('data', await lockBuild(process.argv[1], () => console.log('waiting')));
console.log('building');`;

function createSite(): string {
  const root = mkdtempSync(join(tmpdir(), 'vitrine-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'vitrine.config.ts'), '');
  return root;
}

async function startBuild(root: string) {
  const child = spawn(process.execPath, ['--input-type=module', '--eval', BUILD, root]);
  onTestFinished(() => void child.kill());
  return { child, state: String(await once(child.stdout, 'data')).trim() };
}

async function expectNoWait(root: string): Promise<void> {
  const onWait = vi.fn();
  (await lockBuild(root, onWait))();
  expect(onWait).not.toHaveBeenCalled();
}

it('waits for a build that is running, says which, and then holds up the next', async () => {
  const root = createSite();
  const { child } = await startBuild(root);
  const onWait = vi.fn(() => child.stdin.write('\n'));

  const unlock = await lockBuild(root, onWait);
  expect(onWait).toHaveBeenCalledExactlyOnceWith(String(child.pid));

  const next = await startBuild(root);
  expect(next.state).toBe('waiting');
  unlock();
  expect(String(await once(next.child.stdout, 'data'))).toBe('building\n');
});

it('does not wait for a build that was killed, and leaves no file behind', async () => {
  const root = createSite();
  const { child } = await startBuild(root);
  child.kill('SIGKILL');
  await once(child, 'exit');

  await expectNoWait(root);
  const left = readdirSync(root, { recursive: true, withFileTypes: true });
  expect(left.filter((each) => each.isFile())).toMatchObject([{ name: 'vitrine.config.ts' }]);
});

it('does not wait for a process that has long been silent, as one that reuses an id is', async () => {
  const root = createSite();
  await startBuild(root);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 600_000);

  await expectNoWait(root);
});

it('does not take a stray file for a build', async () => {
  const root = createSite();
  await expectNoWait(root);
  for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
    if (entry.isDirectory()) writeFileSync(join(entry.parentPath, entry.name, '.DS_Store'), '');
  }

  await expectNoWait(root);
});
