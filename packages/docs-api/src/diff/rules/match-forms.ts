import type { Shape } from '../../shape-model.js';
import { SAME, type Pair } from '../pair.js';

export interface Match {
  source: Shape;
  /** With the target that it fits best. */
  pair?: Pair;
  /** Whether that target is its own later or earlier form, so that their differences are worth telling. */
  isOwn: boolean;
}

/** Finds a target for each form of a union, or each overload. `relate` gives nothing for one that cannot fit. */
export function matchForms(
  sources: Shape[],
  targets: Shape[],
  relate: (source: Shape, target: Shape) => Pair | undefined,
): { matches: Match[]; unmatched: Shape[] } {
  const best = sources.map((source) => {
    let found: { target: Shape; pair: Pair } | undefined;
    for (const target of sortByLikeness(targets, source)) {
      const pair = relate(source, target);
      if (pair && (!found || pair.verdict < found.pair.verdict)) found = { target, pair };
      if (found?.pair.verdict === SAME) break;
    }
    return { source, ...found };
  });
  const unchanged = new Set(
    best.flatMap(({ pair, target }) => (pair?.verdict === SAME ? target : [])),
  );
  const matches = best.map(({ source, target, pair }) => ({
    source,
    pair,
    isOwn:
      pair?.verdict === SAME ||
      (target !== undefined && !unchanged.has(target) && isAkin(source, target)),
  }));
  const taken = new Set(best.flatMap(({ target }, index) => (matches[index]?.isOwn ? target : [])));
  const unmatched = targets.filter(
    (target) =>
      !taken.has(target) && !sources.some((source) => relate(source, target)?.verdict === SAME),
  );
  return { matches, unmatched };
}

function isAkin(a: Shape, b: Shape): boolean {
  if (a.kind === 'external' && b.kind === 'external') return a.name === b.name;
  return a.kind === b.kind && ['object', 'function', 'array', 'tuple', 'computed'].includes(a.kind);
}

function listTraits(shape: Shape): string[] {
  const members =
    shape.kind === 'object' ? shape.members : shape.kind === 'function' ? shape.parameters : [];
  return members.flatMap(({ name, optional, type }) => [
    name,
    `${name} ${optional} ${'name' in type ? type.name : type.kind}`,
  ]);
}

function sortByLikeness(targets: Shape[], source: Shape): Shape[] {
  if (targets.length < 2) return targets;
  const traits = new Set(listTraits(source));
  function score(target: Shape): number {
    if (target.kind !== source.kind) return -1;
    const own = listTraits(target);
    const shared = own.filter((trait) => traits.has(trait)).length;
    const isNamesake = 'name' in source && 'name' in target && source.name === target.name;
    return shared / (traits.size + own.length - shared || 1) + Number(isNamesake);
  }
  return targets
    .map((target) => ({ target, score: score(target) }))
    .sort((a, b) => b.score - a.score)
    .map(({ target }) => target);
}
