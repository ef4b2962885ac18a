import { getEditDistance } from './edit-distance.js';

/** The candidate that a name may be a slip for, if any is near enough. */
export function findNearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase();
  const limit = Math.min(4, Math.max(2, wanted.length / 3));
  let nearest: { candidate: string; score: number } | undefined;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    // `navigation` for `nav` is many edits away, and plain to see.
    const extended =
      Math.min(wanted.length, known.length) > 2 &&
      (wanted.startsWith(known) || known.startsWith(wanted));
    const isFar = Math.abs(wanted.length - known.length) > limit;
    const edits = isFar ? Infinity : getEditDistance(wanted, known);
    const score = Math.min(edits, extended ? limit : Infinity);
    if (score <= limit && score < (nearest?.score ?? Infinity)) nearest = { candidate, score };
  }
  return nearest?.candidate;
}
