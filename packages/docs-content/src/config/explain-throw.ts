import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { toSitePath } from '../files/site-path.js';

/** Finds, in what running the config threw, the author's own file and line. */
export function explainThrow(error: unknown, root: string, files: string[]): Diagnostic {
  const text = error instanceof Error ? error.message : String(error);
  const trace = `${text}\n${(error instanceof Error && error.stack) || ''}`.replaceAll('\\', '/');
  const [place] = files
    .map((file) => {
      const name = `${file.replaceAll('\\', '/')}:`;
      const index = trace.indexOf(name);
      return { file, index, line: Number.parseInt(trace.slice(index + name.length), 10) };
    })
    .filter(({ index, line }) => index >= 0 && line > 0)
    .sort((a, b) => a.index - b.index);
  const cause = (text.split('\n')[0] ?? '').replaceAll(`${root}/`, '').replace(/[\s.]+$/, '');
  const at = {
    severity: 'error',
    file: toSitePath(root, place?.file ?? files[0] ?? root),
    line: place?.line ?? 1,
  } as const;

  if (/^(ParseError|BABEL_\w+):/.test(cause)) {
    const message = `The config has a syntax error: ${cause.replace(/^\w+:\s*/, '')}.`;
    return { ...at, message, hint: 'Look for a missing comma, quote or bracket here or above.' };
  }
  return {
    ...at,
    message: `The config failed to run: ${cause}.`,
    hint: cause.startsWith('Cannot find')
      ? 'Correct the path, or install the package.'
      : 'Correct this line. The config runs in Node, with no browser and no bundler.',
  };
}
