import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export interface Manifest {
  name: string;
  version: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  [field: string]: unknown;
}

export interface OwnPackage {
  folder: string;
  manifest: Manifest;
}

export const isOurs = (name: string): boolean => name.startsWith('@vitrine/');

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function locate(name: string, from: string) {
  const folder = createRequire(join(from, 'package.json'))
    .resolve.paths(name)
    ?.map((modules) => join(modules, name))
    .find((each) => existsSync(join(each, 'package.json')));
  if (!folder) throw new Error(`${name} is not installed. Install this project's packages again.`);
  return realpathSync(folder);
}

/** The command's own package, and then every other one of ours that it needs. */
export function findOwnPackages(cliFolder: string): [OwnPackage, ...OwnPackage[]] {
  const folder = realpathSync(cliFolder);
  const found: [OwnPackage, ...OwnPackage[]] = [{ folder, manifest: readManifest(folder) }];
  for (const { folder: from, manifest } of found) {
    for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
      if (!isOurs(name) || found.some((each) => each.manifest.name === name)) continue;
      const next = locate(name, from);
      found.push({ folder: next, manifest: readManifest(next) });
    }
  }
  return found;
}

/**
 * Whether this copy of the command is a release, which a registry has. A clone names our other
 * packages by `workspace:`, and a copy that a site carries names them as peers.
 */
export function isReleased({ version, dependencies = {} }: Manifest): boolean {
  const ours = Object.entries(dependencies).filter(([name]) => isOurs(name));
  return (
    version !== '0.0.0' &&
    ours.length > 0 &&
    ours.every(([, range]) => !range.startsWith('workspace:'))
  );
}
