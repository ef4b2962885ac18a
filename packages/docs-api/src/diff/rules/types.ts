import type { Shape } from '../../shape-model.js';
import { BREAKING, orient, SAFE, UNKNOWN, type Pair, type Reason, type Relate } from '../pair.js';
import { compareExternals, judgeExternal } from './externals.js';
import { compareSignatures } from './functions.js';
import { compareGenerics } from './generics.js';
import { compareLists } from './lists.js';
import { compareObjects } from './objects.js';
import { changed, isPrimitive, judgeScalars, judgeTop } from './scalars.js';
import { compareUnions, isChoice } from './unions.js';

/** Why a pair differs, at its top level. It is the same when there is no reason. */
export function compareTypes(pair: Pair, relate: Relate): Reason[] {
  const { before, after, flow } = pair;
  if (before.kind === 'unread' || after.kind === 'unread') return [];
  const top = judgeTop(pair);
  if (top !== undefined) return changed(pair, top);
  if (before.kind === 'external' && after.kind === 'external') {
    const reasons = compareExternals(pair, before, after, relate);
    if (reasons) return reasons;
  }
  const generic = compareGenerics(pair, relate);
  if (generic) return generic;
  if (isChoice(before) || isChoice(after)) return compareUnions(pair, relate);
  if (before.kind === 'function' && after.kind === 'function') {
    return compareSignatures(before, after, flow, relate);
  }
  if (isObject(before) && isObject(after)) return compareObjects(pair, before, after, relate);
  return (
    compareIntersections(pair, relate) ??
    compareLists(pair, relate) ??
    changed(pair, judgeKinds(pair))
  );
}

function isObject(shape: Shape) {
  return shape.kind === 'object' || shape.kind === 'function';
}

/** For two types that have no parts in common. */
function judgeKinds(pair: Pair) {
  const [source, target] = orient(pair.before, pair.after, pair.flow);
  const isScalar = (shape: Shape) => shape.kind === 'primitive' || shape.kind === 'literal';
  if (isScalar(source) && isScalar(target)) return judgeScalars(source, target);
  const isUnresolved = (shape: Shape) => shape.kind === 'external' && !shape.bases;
  if (isUnresolved(source) || isUnresolved(target)) return UNKNOWN;
  if (isPrimitive(target, 'object')) return SAFE;
  if (isPrimitive(source, 'null', 'undefined', 'void') || isScalar(target)) return BREAKING;
  if (target.kind === 'object' && Object.keys(target).every((key) => EMPTY.includes(key))) {
    if (target.members.length === 0) return SAFE;
    // A string and an array have these too.
    if (target.members.every(({ name }) => ['length', 'toString', 'valueOf'].includes(name)))
      return UNKNOWN;
    if (isPrimitive(source, 'object') && target.members.every(({ optional }) => optional))
      return UNKNOWN;
  }
  if (source.kind === 'external' || target.kind === 'external')
    return judgeExternal(source, target);
  return target.kind === 'object' && target.indexes && !isScalar(source) ? UNKNOWN : BREAKING;
}

const EMPTY = ['kind', 'name', 'members'];

/** A value of an intersection is each of its parts, and a value for one has to be. */
function compareIntersections(pair: Pair, relate: Relate): Reason[] | undefined {
  const { before, after, flow } = pair;
  if (before.kind !== 'intersection' && after.kind !== 'intersection') return undefined;
  const listParts = (shape: Shape) => (shape.kind === 'intersection' ? shape.of : [shape]);
  const [sources, targets] = orient(listParts(before), listParts(after), flow);
  const verdicts = targets.map((target) =>
    Math.min(...sources.map((source) => relate(...orient(source, target, flow), flow).verdict)),
  );
  const verdict = Math.max(...verdicts, sources.length === targets.length ? 0 : SAFE);
  return changed(pair, verdict as Pair['verdict']);
}
