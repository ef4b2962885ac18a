import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ProblemError } from '../diagnostics/problem-error.js';

/** UTF-16 by its byte-order mark, and anything else as UTF-8, with line feeds for line ends. */
export function decode(bytes: Uint8Array): string {
  return normalizeText(legacyHookDecode(bytes));
}

/** Drops a byte-order mark, and turns every kind of line end into a line feed. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

/** The same as `decode`, but it throws where that gives a NUL or a broken character. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  // In valid UTF-8, a replacement character is one that the author wrote.
  const at = text.search(isUtf8(bytes) ? /\0/ : /[\0\uFFFD]/);
  if (at === -1) return text;
  throw wrongEncoding(
    lineAt(text, at),
    text.includes('\0')
      ? 'The file holds a NUL character. It may be binary, or UTF-16 with no byte-order mark.'
      : 'The file has a broken character, so it is not UTF-8. It may be in an older encoding, such as Windows-1252 or GBK.',
  );
}

/** For code that others read too: Node and the bundler know only UTF-8. */
export function decodeCode(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (isUtf8(bytes)) return text;
  throw wrongEncoding(1, 'The file is UTF-16, and code that is imported must be UTF-8.');
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

function wrongEncoding(line: number, message: string): ProblemError {
  const hint = 'Save the file as UTF-8 (in most editors, "Save with encoding").';
  return new ProblemError({ code: 'encoding', line, message, hint });
}
