import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { FIXTURE } from './vitrine';

export async function writeFiles(root: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
}

/** A site of the test's own. It is inside the fixture's folder, whose packages it borrows. */
export async function createTempSite(files: Record<string, string | Uint8Array>) {
  await mkdir(join(FIXTURE, '.tmp'), { recursive: true });
  const root = await mkdtemp(join(FIXTURE, '.tmp/site-'));
  await writeFiles(root, files);
  return {
    root,
    write: (more: typeof files) => writeFiles(root, more),
    remove: () => rm(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}
