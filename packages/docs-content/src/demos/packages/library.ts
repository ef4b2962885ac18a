import type { Link } from '../../modules/types.js';

/**
 * The package that a demo is about: the first that it imports which is not a peer of another, as
 * React is of a component library.
 */
export function findLibrary(links: Link[]): string | undefined {
  const packages = links.flatMap((link) =>
    link.use === 'value' && link.package?.installed && !link.file ? [link.package] : [],
  );
  const peers = packages.flatMap(({ installed }) => Object.keys(installed?.peerDependencies ?? {}));
  return packages.find(({ name }) => !peers.includes(name))?.name;
}
