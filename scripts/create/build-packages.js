import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const REPO = fileURLToPath(new URL('../..', import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'));

/** Runs the repository's pnpm, and shows its output only if it fails. */
function pnpm(title, args, cwd) {
  console.log(`› ${title}`);
  const { status, stdout, stderr } = spawnSync(`npx -y ${packageManager} ${args}`, {
    cwd,
    // Under `npx --package`, the inner npx would otherwise take that package for its own.
    env: { ...process.env, npm_config_package: undefined, npm_config_call: undefined },
    encoding: 'utf8',
    maxBuffer: Infinity,
    shell: true,
  });
  if (status !== 0) {
    throw new Error(`${stdout}${stderr}\n${title} did not finish, so nothing was written.`.trim());
  }
}

/** For a clone that is installed, and may have the packages in turbo's cache. */
export function buildInPlace() {
  pnpm('Building Vitrine', 'run task build:packages', REPO);
}

/** Builds the packages in an empty folder, with their build tools and nothing else installed. */
export function buildCopy(folder) {
  for (const entry of readdirSync(REPO, { withFileTypes: true })) {
    if (!entry.isFile() && !['packages', 'scripts'].includes(entry.name)) continue;
    cpSync(join(REPO, entry.name), join(folder, entry.name), {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
  }
  cpSync(join(REPO, 'scripts/create/build-tools-only.cjs'), join(folder, '.pnpmfile.cjs'));
  pnpm('Fetching the build tools', 'install --no-frozen-lockfile --ignore-scripts', folder);
  // In the order of their dependencies, as the MCP server is bundled with the built docs-core.
  pnpm('Building Vitrine', '--recursive run build', folder);
}
