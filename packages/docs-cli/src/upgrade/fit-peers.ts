import { dirname } from 'node:path';
import semver from 'semver';
import { isOurs } from '../carry/own-packages.js';
import { setEntry } from './edit-entries.js';
import type { Site } from './find-site.js';
import { DEPENDENCIES, OVERRIDES, readEntries, type ManifestFile } from './manifest-file.js';
import { planEdit, type Plan, type Release } from './plan.js';

/** The part of `needed` that is nearest to `range`. It keeps the range's lowest version if it can. */
function toNearest(range: string, needed: string): string {
  const lowest = semver.minVersion(range)?.version ?? '0.0.0';
  const parts = needed.split('||').map((part) => part.trim());
  const part = parts.find((each) => !semver.gtr(lowest, each)) ?? parts.at(-1) ?? needed;
  const raised = part.replace(/\d\S*/, lowest);
  return semver.satisfies(lowest, part) && semver.subset(raised, part) ? raised : part;
}

/** The lists that decide which version of a package the site gets. */
function listPlaces({ folder, root, manifests }: Site, name: string): [ManifestFile, string[]][] {
  const within = (folders: string[], paths: string[][]) =>
    manifests
      .filter(({ file }) => folders.includes(dirname(file)))
      .flatMap((manifest) => paths.map((path): [ManifestFile, string[]] => [manifest, path]));
  const own = within([folder], DEPENDENCIES);
  const catalogs = own.flatMap(([manifest, path]) => {
    const [, catalog] = /^catalog:(.*)/.exec(readEntries(manifest, path).get(name) ?? '') ?? [];
    if (catalog === undefined) return [];
    return [
      ['catalogs', catalog || 'default'],
      ...(/^(default)?$/.test(catalog) ? [['catalog']] : []),
    ];
  });
  return [...own, ...within([folder, root], [...OVERRIDES, ...catalogs])];
}

/** Brings the site's ranges of Next, React and the like within those that the release runs with. */
export function fitPeers(plan: Plan, site: Site, { cli }: Release): void {
  for (const [name, needed] of Object.entries(cli.manifest.peerDependencies ?? {})) {
    if (isOurs(name)) continue;
    for (const [manifest, path] of listPlaces(site, name)) {
      const range = readEntries(manifest, path).get(name);
      if (range === undefined || /^(catalog:|\$)/.test(range)) continue;
      const isRange = semver.validRange(range) !== null;
      if (isRange && semver.subset(range, needed)) continue;

      const list = path.join('.');
      // A range at a workspace's root is for its other members too.
      if (isRange && dirname(manifest.file) === site.folder) {
        const next = toNearest(range, needed);
        const line = `${list}: ${name} ${range} → ${next}, as Vitrine needs ${needed}`;
        planEdit(plan, manifest, setEntry(manifest.text, path, name, next), line);
      } else {
        plan.notes.push(
          `Vitrine needs ${name} ${needed}, and ${manifest.file} has "${range}" in ${list}. Make sure that it gives such a version.`,
        );
      }
    }
  }
}
