import { isDeepStrictEqual } from 'node:util';
import { isNode, isScalar, visit, type Document, type Pair } from 'yaml';

/** Drops each key that repeats an earlier one with the same value, and gives those that differ. */
export function removeRepeatedKeys(document: Document): Pair[] {
  // By its text, 1.10 is not 1.1, and "2024" is 2024.
  const valueOf = (node: unknown): unknown =>
    isScalar(node) ? node.source : isNode(node) ? node.toJS(document) : '';
  const conflicts: Pair[] = [];
  visit(document, {
    Map(_, map) {
      const first = new Map<string, Pair>();
      map.items = map.items.filter((pair) => {
        const earlier = first.get(String(pair.key));
        if (!earlier) first.set(String(pair.key), pair);
        else if (!isDeepStrictEqual(valueOf(earlier.value), valueOf(pair.value)))
          conflicts.push(pair);
        return !earlier;
      });
    },
  });
  return conflicts;
}
