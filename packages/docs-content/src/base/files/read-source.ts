import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { inFile, type Problem, type Report } from '../diagnostics/diagnostic.js';
import { ProblemError } from '../diagnostics/problem-error.js';
import { formatSize, LIMITS } from '../limits.js';
import { decodeText } from './read-text.js';

/** On disk, a line feed can take four bytes: as CRLF, in UTF-16. */
export const MAX_GROWTH = 4;

/** The text of one of the site's files, or nothing once the reason is reported. */
export async function readSource(
  root: string,
  file: string,
  report: Report,
  { maxBytes = LIMITS.pageBytes, decode = decodeText }: SourceOptions = {},
): Promise<string | undefined> {
  const fail = (problem: Problem) => void report(inFile(file, problem));
  try {
    const stats = await stat(join(root, file));
    // Reading a pipe or a device may never end.
    if (!stats.isFile())
      return fail({
        code: 'unreadable-file',
        message: 'This is not a regular file.',
        hint: 'Replace it by one.',
      });
    const fits = stats.size <= maxBytes * MAX_GROWTH;
    const text = fits ? decode(await readFile(join(root, file))) : undefined;
    if (text !== undefined && Buffer.byteLength(text) <= maxBytes) return text;
    return fail({
      code: 'limit',
      line: 1,
      message: `The file is larger than ${formatSize(maxBytes)}.`,
      hint: 'Split it into several, and keep images in files of their own.',
    });
  } catch (error) {
    if (error instanceof ProblemError) return void error.problems.forEach(fail);
    return void reportUnreadable(file, error as NodeJS.ErrnoException, report);
  }
}

interface SourceOptions {
  /** Of the text as UTF-8, so that it does not matter how the file is saved. A page's, by default. */
  maxBytes?: number;
  decode?(bytes: Buffer): string;
}

const HINTS: Record<string, string> = {
  ELOOP: 'It is a symbolic link that leads back to itself. Link it to a file.',
  ERR_FS_FILE_TOO_LARGE: 'It is over 2 GiB. Host it elsewhere, and link to it there.',
};

export function reportUnreadable(file: string, error: NodeJS.ErrnoException, report: Report): void {
  report({
    code: 'unreadable-file',
    severity: 'error',
    file,
    message: `This cannot be read (${error.code ?? error.message}).`,
    hint:
      HINTS[error.code ?? ''] ??
      'Check its permissions and, if it is a symbolic link, that its target exists.',
  });
}
