import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { LIMITS } from '../limits.js';

/** Paths are from the listed folder, with forward slashes. */
export interface Listing {
  /** Sorted. */
  files: string[];
  /** Symbolic links to a folder that holds them, which are not followed. */
  loops: string[];
  unreadable: { path: string; error: NodeJS.ErrnoException }[];
  /** Where the listing gave up, as links lead there in too many ways. It then has no files. */
  tangle?: string;
}

/** Lists what is below a folder. It skips dotfiles and `node_modules`, and follows symbolic links. */
export function listFiles(folder: string): Listing {
  const listing: Listing = { files: [], loops: [], unreadable: [] };
  const visits = new Map<string, number>();

  function visit(path: string, ancestors: string[]): void {
    const real = join(realpathSync(join(folder, path)), sep);
    if (ancestors.some((ancestor) => ancestor.startsWith(real))) {
      listing.loops.push(path);
      return;
    }
    // A dozen folders that link to each other have a billion paths with no loop in them.
    const count = (visits.get(real) ?? 0) + 1;
    visits.set(real, count);
    if (count > LIMITS.waysToFolder) listing.tangle = path;

    for (const entry of readdirSync(real, { withFileTypes: true })) {
      if (listing.tangle !== undefined) return;
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const inner = path ? `${path}/${entry.name}` : entry.name;
      attempt(inner, () => {
        const target = entry.isSymbolicLink() ? statSync(join(real, entry.name)) : entry;
        if (target.isDirectory()) visit(inner, [...ancestors, real]);
        else listing.files.push(inner);
      });
    }
  }

  function attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (caught) {
      const error = caught as NodeJS.ErrnoException;
      // A folder that does not exist is empty.
      if (path || error.code !== 'ENOENT') listing.unreadable.push({ path, error });
    }
  }

  attempt('', () => visit('', []));
  return { ...listing, files: listing.tangle === undefined ? listing.files.sort() : [] };
}
