/**
 * Where in `code` the reader clicked, given the text that was shown before that point. A preview is
 * a part of the file with less indentation, so white space is left out of the comparison.
 */
export function findCaret(code: string, before: string): number {
  if (code.startsWith(before)) return before.length;
  const wanted = before.replace(/\s/g, '');
  const start = code.replace(/\s/g, '').lastIndexOf(wanted);
  if (start < 0) return 0;
  const last = [...code.matchAll(/\S/g)][start + wanted.length - 1];
  return last ? last.index + 1 : 0;
}
