import type { DemoSource } from '@vitrine/docs-core';
import semver from 'semver';
import type { InstalledPackage } from '../../modules/packages/installed.js';

/** A `workspace:` range or an `npm:` alias tells nothing. */
function isOutside(version: string | undefined, range: string): boolean {
  if (!version || !semver.validRange(version) || !semver.validRange(range)) return false;
  return !semver.satisfies(semver.minVersion(version) ?? version, range);
}

/** A site can run a library with a peer that it does not allow, as pnpm and Yarn only warn of that. */
export function findUnmetPeers(
  packages: Map<string, InstalledPackage | undefined>,
  versions: Map<string, string>,
): DemoSource['unmetPeers'] {
  const unmet = [...packages].flatMap(([name, installed]) => {
    const peers = Object.entries(installed?.peerDependencies ?? {})
      .filter(([peer, range]) => isOutside(versions.get(peer), range))
      .map(([peer]) => peer);
    return peers.length > 0 ? [[name, peers] as const] : [];
  });
  return unmet.length > 0 ? Object.fromEntries(unmet) : undefined;
}
