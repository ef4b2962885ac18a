import { realpathSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { findNearest } from '@vitrine/docs-core';
import { hash } from '../../base/cache/hash.js';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { createDisk, type Disk } from '../../base/files/disk.js';
import { readQuietly } from '../../base/files/read-input.js';
import { MAX_GROWTH, readSource } from '../../base/files/read-source.js';
import { pathFrom } from '../../base/files/site-path.js';
import { LIMITS } from '../../base/limits.js';
import type { IncludedFile } from '../parsed-page.js';

/** Reads the files that one page includes, and remembers which. Files are named from the site's folder. */
export interface IncludedFiles {
  /** Throws a `ProblemError` that is about the line which names the file. Gives nothing with no site. */
  read(target: string, from: string): Promise<{ file: string; text: string } | undefined>;
  /** The same for each of a file's names, as symbolic links give it several. */
  identify(file: string): string;
  list(): IncludedFile[];
}

export function openIncludedFiles(root: string | undefined): IncludedFiles {
  const hashes = new Map<string, string | undefined>();
  let disk: Disk | undefined;

  return {
    async read(target, from) {
      if (root === undefined) return undefined;
      disk ??= createDisk(root);
      const path = join(root, target.startsWith('/') ? 'content' : dirname(from), target);
      const file = pathFrom(root, path);
      hashes.set(file, undefined);
      if (!disk.isFile(path)) throw missing(target, file, path, disk);

      const faults: Diagnostic[] = [];
      const text = await readSource(root, file, (fault) => faults.push(fault));
      if (text === undefined) throw unreadable(faults);
      hashes.set(file, hash(text));
      return { file, text };
    },
    identify: (file) => (root === undefined ? file : realpathSync(join(root, file))),
    list: () => [...hashes].map(([file, hash]) => ({ file, hash })),
  };
}

/** Whether the files are as a page found them. One that was missing is always looked for again. */
export function areUnchanged(root: string, files: IncludedFile[]): boolean {
  return files.every((each) => {
    const text = readQuietly(join(root, each.file), LIMITS.pageBytes * MAX_GROWTH);
    // An empty file cannot be told from one that is gone.
    return text !== '' && hash(text) === each.hash;
  });
}

function missing(target: string, file: string, path: string, disk: Disk): ProblemError {
  if (disk.isFolder(path)) {
    const message = `${file} cannot be included, as it is a folder.`;
    return new ProblemError({ code: 'include', message, hint: 'Name a file in it.' });
  }
  const others = disk.list(dirname(path)).filter((name) => name !== basename(path));
  const nearest = findNearest(basename(path), others);
  return new ProblemError({
    code: 'include',
    message: `${file} cannot be included, as it does not exist.`,
    hint: nearest
      ? `Did you mean "${target.slice(0, target.lastIndexOf(posix.basename(target)))}${nearest}"?`
      : 'Correct the path: it starts at this file, or at content/ after a leading "/".',
  });
}

function unreadable(faults: Diagnostic[]): ProblemError {
  return new ProblemError(
    ...faults.map(({ code, file, line, message, hint }) => ({
      code,
      message: `${file}${code === 'encoding' ? `:${line}` : ''} cannot be included. ${message}`,
      hint,
    })),
  );
}
