import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/**
 * The files below a folder, sorted, with forward slashes. It skips dotfiles and `node_modules`, and
 * follows symbolic links. A folder that cannot be read goes to `onError`.
 */
export function listFiles(
  folder: string,
  onError: (path: string, error: NodeJS.ErrnoException) => void,
): string[] {
  const files: string[] = [];

  function visit(prefix: string, ancestors: string[]): void {
    try {
      const real = join(realpathSync(join(folder, prefix)), sep);
      // A link to a folder that holds the link would go round for ever.
      if (ancestors.some((ancestor) => ancestor.startsWith(real))) return;
      for (const entry of readdirSync(real, { withFileTypes: true })) {
        if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
        const isFolder = entry.isSymbolicLink()
          ? leadsToFolder(join(real, entry.name))
          : entry.isDirectory();
        if (isFolder) visit(`${prefix}${entry.name}/`, [...ancestors, real]);
        else files.push(prefix + entry.name);
      }
    } catch (error) {
      onError(prefix, error as NodeJS.ErrnoException);
    }
  }

  visit('', []);
  return files.sort();
}

function leadsToFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}
