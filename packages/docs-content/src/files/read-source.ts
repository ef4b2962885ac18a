import { join } from 'node:path';
import type { Report } from '../diagnostics/diagnostic.js';
import { EncodingError, readText } from './read-text.js';

/** The text of one of the site's files, or nothing once the reason is reported. */
export async function readSource(
  root: string,
  file: string,
  report: Report,
): Promise<string | undefined> {
  try {
    return await readText(join(root, file));
  } catch (error) {
    if (error instanceof EncodingError) {
      const { line, message, hint } = error;
      report({ severity: 'error', file, line, message, hint });
    } else {
      reportUnreadable(file, error as NodeJS.ErrnoException, report);
    }
    return undefined;
  }
}

export function reportUnreadable(file: string, error: NodeJS.ErrnoException, report: Report): void {
  report({
    severity: 'error',
    file,
    message: `This cannot be read (${error.code ?? error.message}).`,
    hint: 'Check its permissions and, if it is a symbolic link, that its target exists.',
  });
}
