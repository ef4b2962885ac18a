import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Mount } from '@vitrine/docs-next/mount';
import { getSiteEnvironment } from './environment.js';
import { mountError } from './locate-mount.js';
import { announceBuild } from './not-found-route.js';

/** An empty file that says that we wrote its folder. */
const MARK = '.vitrine-site';

function checkIsOurs(folder: string) {
  if (!existsSync(folder) || existsSync(join(folder, MARK))) return;
  if (readdirSync(folder).length === 0) return;
  throw mountError(
    `The docs are built into ${relative('', folder)}/, which has other files. They are unchanged.`,
    "Move them to the site's own public/ folder, where they keep their addresses.",
  );
}

async function runBuild(root: string) {
  const bin = fileURLToPath(new URL('../../bin/vitrine.js', import.meta.url));
  const options = { env: getSiteEnvironment(), stdio: 'inherit' } as const;
  const [code] = await once(spawn(process.execPath, [bin, 'build', root], options), 'close');
  if (code === 0) return;
  throw mountError(`The docs in ${relative('', root)}/ did not build. The cause is above.`);
}

/** Builds a site, and moves it into the app's `public/`. A failed build leaves the last one there. */
export async function buildIntoApp(root: string, mount: Mount, appFolder: string): Promise<void> {
  const folder = join(appFolder, 'public', mount.path);
  const out = join(root, 'out');
  checkIsOurs(folder);
  await runBuild(root);

  // The mark stays throughout, so that a killed build leaves a folder that we may replace.
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, MARK), '');
  for (const name of readdirSync(folder)) {
    if (name !== MARK) await rm(join(folder, name), { recursive: true });
  }
  await cp(out, folder, { recursive: true });
  // Tailwind reads this too, and so takes no class names from the docs.
  await writeFile(join(folder, '.gitignore'), '*\n');
  await rm(out, { recursive: true });

  announceBuild({ folder, languages: mount.languages });
  console.log(`  Moved the docs to ${relative('', folder)}/`);
}
