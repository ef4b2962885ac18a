import type { Flow } from '../change-model.js';
import type { Shape } from '../shape-model.js';
import { SAME, toVerdict, worst, type Pair, type Relate } from './pair.js';
import { compareTypes } from './rules/types.js';

/**
 * Gives a function that compares two types. Each pair starts as unchanged, and its verdict rises
 * until no rule has more to say. That settles recursive types, and needs no stack.
 */
export function createSolver(): (before: Shape, after: Shape, flow: Flow) => Pair {
  const pairs = new Map<Shape, Map<Shape, Pair[]>>();
  const readers = new Map<Pair, Set<Pair>>();
  const pending = new Set<Pair>();

  const find: Relate = (before, after, flow, isOptional = false) => {
    const byAfter = pairs.get(before) ?? new Map<Shape, Pair[]>();
    const known = byAfter.get(after) ?? [];
    const found = known.find((each) => each.flow === flow && each.isOptional === isOptional);
    if (found) return found;
    const pair: Pair = { before, after, flow, isOptional, verdict: SAME, reasons: [] };
    pairs.set(before, byAfter.set(after, [...known, pair]));
    readers.set(pair, new Set());
    pending.add(pair);
    return pair;
  };

  function settle(pair: Pair): void {
    pair.reasons = compareTypes(pair, (...sides) => {
      const part = find(...sides);
      readers.get(part)?.add(pair);
      return part;
    });
    const verdict = worst(pair.reasons.map(toVerdict));
    if (verdict <= pair.verdict) return;
    pair.verdict = verdict;
    for (const reader of readers.get(pair) ?? []) pending.add(reader);
  }

  return (before, after, flow) => {
    const root = find(before, after, flow);
    for (const pair of pending) {
      pending.delete(pair);
      settle(pair);
    }
    return root;
  };
}
