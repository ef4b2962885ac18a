import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { writeFiles } from '../../support/temp-site';
import { build, REPO, serve, SITE } from '../../support/vitrine';
import { run, tryRun, userEnv, type RunOptions } from './run';
import { tarballs } from './sources';

export type PackageManager = 'npm' | 'pnpm';

/** The versions that this repository has installed, which the package cache therefore holds. */
export async function versionsOf(...names: string[]): Promise<Record<string, string>> {
  const read = (root: string, name: string) =>
    readFile(join(root, 'node_modules', name, 'package.json'), 'utf8');
  const entries = names.map(async (name) => [
    name,
    JSON.parse(await read(SITE, name).catch(() => read(REPO, name))).version,
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** A user's project, in a folder outside the repository. Servers are added to `cleanups`. */
export function projectAt(root: string, cleanups: (() => Promise<unknown>)[]) {
  const bin = join(root, 'node_modules/@vitrine/docs-cli/bin/vitrine.js');
  // These helpers add to `process.env`, so what a user does not have is unset by name.
  const cliOptions = (options) => ({
    bin,
    ...options,
    env: {
      ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])),
      ...userEnv(options.env),
    },
  });

  return {
    root,
    /** The installed `vitrine` command. */
    bin,
    /** The project in a folder of this one. */
    at: (path: string) => projectAt(join(root, path), cleanups),
    read: (path: string) => readFile(join(root, path), 'utf8'),
    write: (files: Record<string, string | Uint8Array>) => writeFiles(root, files),
    run: (command: string, args: string[], options?: Partial<RunOptions>) =>
      run(command, args, { cwd: root, ...options }),
    tryRun: (command: string, args: string[], options?: Partial<RunOptions>) =>
      tryRun(command, args, { cwd: root, ...options }),

    /**
     * Writes `package.json`, with the tarballs in `vendor/` and overrides for npm and pnpm. A
     * dependency on one of our packages, at any version, becomes one on its tarball.
     */
    async writeManifest(manifest: Record<string, object | string | boolean>) {
      await mkdir(join(root, 'vendor'), { recursive: true });
      const ours = {};
      for (const [name, file] of Object.entries(await tarballs())) {
        await copyFile(file, join(root, 'vendor', basename(file)));
        ours[name] = `file:vendor/${basename(file)}`;
      }
      const redirect = (ranges = {}) =>
        Object.fromEntries(
          Object.entries(ranges).map(([name, range]) => [name, ours[name] ?? range]),
        );
      const json = {
        private: true,
        ...manifest,
        dependencies: redirect(manifest.dependencies),
        devDependencies: redirect(manifest.devDependencies),
        overrides: { ...ours, ...manifest.overrides },
        pnpm: { ...manifest.pnpm, overrides: { ...ours, ...manifest.pnpm?.overrides } },
      };
      await writeFiles(root, { 'package.json': JSON.stringify(json, null, 2) });
    },

    /** pnpm is the quicker one, and the stricter: a project reaches only its own dependencies. */
    install(manager: PackageManager = 'pnpm', options?: Partial<RunOptions>) {
      const flags = manager === 'npm' ? ['--no-audit', '--no-fund'] : ['--no-frozen-lockfile'];
      return run(manager, ['install', '--prefer-offline', ...flags], { cwd: root, ...options });
    },

    build: (options = {}) => build(root, cliOptions(options)),

    /** Starts `vitrine preview` or `vitrine dev`, until the test ends. */
    async serve(command: 'preview' | 'dev', options = {}) {
      const server = await serve(command, root, cliOptions(options));
      cleanups.push(() => server.stop());
      return server;
    },
  };
}

export type Project = ReturnType<typeof projectAt>;
