import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { writeFiles } from '../../support/temp-site';
import { REPO, SITE } from '../../support/vitrine';

/** The last has the peers that pnpm installs unasked. */
const INSTALLS = [SITE, REPO, join(REPO, 'node_modules/.pnpm')];
const ORIGIN = 'http://localhost';

/** Opens a folder of static files in a new tab. */
export async function openBuilt(page: Page, folder: string) {
  const tab = await page.context().newPage();
  await tab.route(`${ORIGIN}/**`, (route) => {
    const path = join(folder, new URL(route.request().url()).pathname);
    return route.fulfill(existsSync(path) ? { path } : { status: 204 });
  });
  await tab.goto(`${ORIGIN}/index.html`);
  return tab;
}

/**
 * Builds an exported project with Vite, and opens it. It lies outside the repository and gets only the
 * packages that its manifest names, so an import of any other fails the build. Their versions are the
 * repository's: `install/exports.test.ts` installs those that an export names.
 */
export async function runProject(page: Page, files: Record<string, string>) {
  const root = await mkdtemp(join(tmpdir(), 'vitrine-export-'));
  try {
    await writeFiles(root, files);
    const { dependencies, devDependencies } = JSON.parse(files['package.json']);
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      const installed = INSTALLS.map((folder) => join(folder, 'node_modules', name)).find(
        existsSync,
      );
      if (!installed) throw new Error(`${name} is not installed.`);
      await mkdir(dirname(join(root, 'node_modules', name)), { recursive: true });
      await symlink(installed, join(root, 'node_modules', name), 'junction');
    }
    const vite = join(root, 'node_modules/vite/bin/vite.js');
    await promisify(execFile)(process.execPath, [vite, 'build'], { cwd: root });

    return await openBuilt(page, join(root, 'dist'));
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
