import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Writes each built package's tarball to a folder. */
export function packPackages(folder) {
  execFileSync('pnpm', ['--filter=./packages/*', 'pack', '--pack-destination', folder], {
    cwd: join(import.meta.dirname, '..'),
    stdio: 'pipe',
  });
}

/** The path of each tarball in such a folder, by its package's name. */
export function listTarballs(folder) {
  return Object.fromEntries(
    readdirSync(folder).map((file) => [
      `@vitrine/${/^vitrine-(.+?)-\d+\.\d+\.\d+/.exec(file)[1]}`,
      join(folder, file),
    ]),
  );
}
