import type { Flow } from '../../change-model.js';
import { primitive, type Shape, type TypeParameter } from '../../shape-model.js';
import {
  BREAKING,
  flip,
  linkBothWays,
  orient,
  SAFE,
  SAME,
  UNKNOWN,
  type Pair,
  type Reason,
  type Relate,
  type Step,
} from '../pair.js';
import { changed, isPrimitive } from './scalars.js';

type Generic = Extract<Shape, { kind: 'parameter' | 'computed' }>;

const ANYTHING = primitive('unknown');

function isGeneric(shape: Shape): shape is Generic {
  return shape.kind === 'parameter' || shape.kind === 'computed';
}

const isTemplate = (shape: Shape) => shape.kind === 'computed' && shape.operator.startsWith('`');

/** For a type that depends on a type parameter. What the user will pass is unknown, so most verdicts are. */
export function compareGenerics(pair: Pair, relate: Relate): Reason[] | undefined {
  const { before, after, flow } = pair;
  const [source, target] = orient(before, after, flow);
  if (before.kind === 'parameter' && after.kind === 'parameter') {
    const isSame = before.index === after.index && before.level === after.level;
    return changed(pair, isSame || before.name === after.name ? SAME : UNKNOWN);
  }
  if (before.kind === 'computed' && after.kind === 'computed') {
    const isAlike =
      before.operator === after.operator && before.operands.length === after.operands.length;
    if (!isAlike) return changed(pair, UNKNOWN);
    return before.operands.flatMap((each, index) =>
      linkBothWays(each, after.operands[index] as Shape, relate),
    );
  }
  const fits = (from: Shape, to: Shape) => relate(...orient(from, to, flow), flow).verdict;
  if (isGeneric(source)) {
    if (target.kind === 'union' && target.of.some(isGeneric)) return undefined;
    const verdict = fits(source.constraint ?? ANYTHING, target);
    if (verdict <= SAFE) return changed(pair, SAFE);
    // Users of the old release could choose any type that the constraint allows.
    const isFree = isTemplate(source)
      ? target.kind === 'primitive'
      : source === before && source.kind === 'parameter';
    return changed(pair, isFree ? verdict : UNKNOWN);
  }
  if (!isGeneric(target) || source.kind === 'union') return undefined;
  const isOutside = target.constraint && fits(source, target.constraint) === BREAKING;
  const isCertain = isTemplate(target)
    ? isOutside || isPrimitive(source, 'string')
    : target.kind === 'parameter' && (isOutside || (target === before && !target.constraint));
  return changed(pair, isCertain ? BREAKING : UNKNOWN);
}

/** `flow` is the function's. Those of the library's own functions are the user's to give. */
export function compareTypeParameters(
  before: TypeParameter[],
  after: TypeParameter[],
  { flow, isInferred }: { flow: Flow; isInferred: boolean },
  relate: Relate,
): Reason[] {
  return pairUp(before, after).flatMap(([old, current], index): Reason[] => {
    const step: Step = { kind: 'generic', name: (current ?? old)?.name ?? '' };
    const fact = { step, flow: flip(flow) };
    const breaks = flow === 'output' ? BREAKING : UNKNOWN;
    if (!current) return [{ ...fact, aspect: 'removed', verdict: breaks }];
    if (!old) {
      const isLast = index >= before.length;
      const required = !isLast || (!current.fallback && !(isInferred && before.length === 0));
      return [{ ...fact, aspect: 'added', required, verdict: required ? breaks : SAFE }];
    }
    const reasons: Reason[] = [{ step, pair: relate(old.type, current.type, flip(flow)) }];
    if (old.fallback && current.fallback) {
      return [...reasons, ...linkBothWays(old.fallback, current.fallback, relate, step)];
    }
    if (old.fallback)
      reasons.push({ ...fact, aspect: 'required', verdict: isInferred ? UNKNOWN : breaks });
    if (current.fallback) reasons.push({ ...fact, aspect: 'optional', verdict: SAFE });
    return reasons;
  });
}

/** By position, unless the names show that some came or went in the middle. */
function pairUp(
  before: TypeParameter[],
  after: TypeParameter[],
): [TypeParameter?, TypeParameter?][] {
  const find = (list: TypeParameter[], { name }: TypeParameter) =>
    list.find((each) => each.name === name);
  const [long, short] = before.length > after.length ? [before, after] : [after, before];
  const isByName = long.length > short.length && short.every((each) => find(long, each));
  return long.map((each, index) =>
    isByName ? [find(before, each), find(after, each)] : [before[index], after[index]],
  );
}
