import type { DemoSource } from '@vitrine/docs-core';
import { describeThrown } from '../../base/diagnostics/describe-thrown.js';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import type { DemoContext } from '../../modules/context.js';
import { packageSpecifiers } from '../../modules/graph/walk.js';
import {
  isInstalled,
  readManifest,
  typesPackageOf,
  type InstalledPackage,
} from '../../modules/packages/installed.js';
import type { Link } from '../../modules/types.js';
import { findUnmetPeers } from './unmet-peers.js';

interface Dependencies extends Pick<
  DemoSource,
  'dependencies' | 'typeDependencies' | 'unmetPeers'
> {
  /** Whether a registry has all of them, as far as their manifests tell. */
  published: boolean;
}

const NOT_FROM_A_REGISTRY = /^((file|link|portal|https?|git\S*?):|\.{0,2}\/)/;

/** The packages that a project needs to make these imports. */
export function collectDependencies(links: Link[], context: DemoContext): Dependencies {
  const { root, findPackage } = context;
  const added = askSite(packageSpecifiers(links), context);
  const versions = new Map<string, string>();
  const seen = new Map<string, InstalledPackage | undefined>();
  const site = readManifest(root);
  let published = true;

  /** A version in a workspace or a tarball says nothing of whether a registry has it. */
  function isLocal(name: string, found: InstalledPackage | undefined): boolean {
    const range = site?.dependencies?.[name] ?? site?.devDependencies?.[name] ?? '';
    return !isInstalled(found?.folder ?? '') || NOT_FROM_A_REGISTRY.test(range);
  }

  function add(name: string, installed: InstalledPackage | undefined) {
    if (seen.has(name)) return;
    seen.set(name, installed);
    const chosen = added.get(name);
    const version = typeof chosen === 'string' ? chosen : publishedVersion(name, installed);
    if (version) versions.set(name, version);
    const isKnown = chosen !== undefined || context.library.published || !isLocal(name, installed);
    if (!version || !isKnown) published = false;

    for (const peer of Object.keys(installed?.peerDependencies ?? {})) {
      if (!installed || installed.peerDependenciesMeta?.[peer]?.optional) continue;
      const found = findPackage(peer, root) ?? findPackage(peer, installed.folder);
      if (found) add(peer, found);
    }
  }

  const typeOnlyNames: string[] = [];
  for (const { package: used, use } of links) {
    if (!used || used.name === 'tailwindcss') continue;
    const hasOnlyTypes = !used.installed && findPackage(typesPackageOf(used.name), root);
    if (use === 'type' && hasOnlyTypes) typeOnlyNames.push(used.name);
    else add(used.name, used.aliased ?? used.installed);
  }
  for (const name of ['react', 'react-dom', ...added.keys()]) add(name, findPackage(name, root));

  const types = new Map<string, string>();
  for (const name of [...versions.keys(), ...typeOnlyNames].map(typesPackageOf)) {
    const version = publishedVersion(name, findPackage(name, root));
    if (version && !versions.has(name)) types.set(name, version);
  }
  const unmetPeers = findUnmetPeers(seen, new Map([...versions, ...types]));
  return { dependencies: sorted(versions), typeDependencies: sorted(types), unmetPeers, published };
}

function publishedVersion(name: string, found: InstalledPackage | undefined): string | undefined {
  if (!found?.version || found.private) return undefined;
  // Installed under another name, as in `"dates-v2": "npm:dates@2"`.
  return found.name && found.name !== name ? `npm:${found.name}@${found.version}` : found.version;
}

/** Each fault has a message of its own, so a Zod schema would come on top of these checks and replace none. */
function askSite(specifiers: string[], context: DemoContext): Map<string, string | true> {
  const added = new Map<string, string | true>();
  for (const specifier of specifiers) {
    let answer: Record<string, unknown>;
    try {
      answer = context.config.dependencies?.(specifier) ?? {};
    } catch (error) {
      throw new ProblemError({
        code: 'demo-hook',
        message: `demos.dependencies threw for "${specifier}". ${describeThrown(error)}`,
        hint: "Correct the import, or handle it in demos.dependencies in the site's config.",
      });
    }
    if (typeof answer !== 'object' || Array.isArray(answer) || answer instanceof Promise) {
      throw new ProblemError({
        code: 'demo-hook',
        message: `demos.dependencies did not return versions by name for "${specifier}".`,
        hint: 'Return an object such as { dayjs: true }, or undefined.',
      });
    }

    for (const [name, version] of Object.entries(answer)) {
      const lead = `demos.dependencies adds "${name}" for "${specifier}"`;
      if (version === true && !context.findPackage(name, context.root)) {
        throw new ProblemError({
          code: 'demo-hook',
          message: `${lead}, but it is not installed.`,
          hint: `Install "${name}" in the site, or return a version in place of true.`,
        });
      }
      if (version !== true && !isPortable(version)) {
        throw new ProblemError({
          code: 'demo-hook',
          message: `${lead} at ${JSON.stringify(version)}, which is not a fixed, published version.`,
          hint: 'Return a version such as "2.30.0" or "^2", or true for the installed one.',
        });
      }
      if (typeof added.get(name) !== 'string') added.set(name, version);
    }
  }
  return added;
}

function isPortable(version: unknown): version is string {
  return (
    typeof version === 'string' && !/^(latest$|\*?$|(workspace|catalog|file|link):)/.test(version)
  );
}

function sorted(versions: Map<string, string>): Record<string, string> {
  return Object.fromEntries([...versions].sort(([a], [b]) => (a < b ? -1 : 1)));
}
