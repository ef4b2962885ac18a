import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from '@playwright/test';
import { listTarballs, packPackages } from '../../../scripts/pack.js';
import { REPO } from '../../support/vitrine';
import { run } from './run';

/** Fills a folder once in a run: Playwright empties its output folder when a run starts. */
async function oncePerRun(name: string, fill: (folder: string) => unknown) {
  const { outputDir } = test.info().project;
  const folder = join(outputDir, name);
  if (!existsSync(folder)) {
    await mkdir(outputDir, { recursive: true });
    const draft = await mkdtemp(`${folder}-`);
    await fill(draft);
    await rename(draft, folder);
  }
  return folder;
}

/** The path of each built package's tarball, by the package's name. */
export async function tarballs(): Promise<Record<string, string>> {
  return listTarballs(await oncePerRun('tarballs', packPackages));
}

/** A `git+file:` URL of this repository as it is on disk, uncommitted changes included. */
export async function gitUrl() {
  const folder = await oncePerRun('vitrine.git', async (draft) => {
    const git = (...args: string[]) =>
      run('git', [`--git-dir=${draft}`, `--work-tree=${REPO}`, ...args], { cwd: REPO });
    await run('git', ['init', '--bare', '--initial-branch=main'], { cwd: draft });
    await git('add', '--all');
    await git(
      ...['-c', 'user.name=Test', '-c', 'user.email=test@example.com'],
      ...['commit', '--no-gpg-sign', '--no-verify', '--message=Snapshot'],
    );
  });
  return `git+${pathToFileURL(folder)}`;
}
