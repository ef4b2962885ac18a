import type { Primitive, Shape } from '../../shape-model.js';
import {
  BREAKING,
  orient,
  SAFE,
  SAME,
  UNKNOWN,
  type Fact,
  type Pair,
  type Verdict,
} from '../pair.js';
import { printShape } from '../print-shape.js';

export function isPrimitive(shape: Shape, ...names: Primitive[]): boolean {
  return shape.kind === 'primitive' && names.includes(shape.name);
}

/** Says that a pair's type has changed as a whole. */
export function changed({ before, after }: Pair, verdict: Verdict): Fact[] {
  if (verdict === SAME) return [];
  const isNewValue =
    before.kind === 'literal' &&
    after.kind === 'literal' &&
    typeof before.value === typeof after.value;
  return [
    { aspect: 'type', verdict, before: printShape(before), after: printShape(after), isNewValue },
  ];
}

/** For `any`, `unknown` and `never`, which say nothing of what they hold. */
export function judgeTop({ before, after, flow }: Pair): Verdict | undefined {
  const [source, target] = orient(before, after, flow);
  if (![source, target].some((each) => isPrimitive(each, 'any', 'unknown', 'never')))
    return undefined;
  if (source.kind === 'primitive' && isPrimitive(target, source.name)) return SAME;
  // What is handed out as `any` still compiles, and may hold anything. What was could be used in any way.
  if (flow === 'output' && isPrimitive(after, 'any'))
    return isPrimitive(before, 'unknown') ? SAFE : UNKNOWN;
  if (flow === 'output' && isPrimitive(before, 'any'))
    return isPrimitive(after, 'unknown') ? BREAKING : UNKNOWN;
  if (isPrimitive(target, 'any', 'unknown') || isPrimitive(source, 'never')) return SAFE;
  // A new type parameter takes whatever it is given.
  return after.kind === 'parameter' || after.kind === 'computed' ? UNKNOWN : BREAKING;
}

export function judgeScalars(source: Shape, target: Shape): Verdict {
  if (source.kind === 'literal' && target.kind === 'literal') {
    if (source.member && target.member) {
      // Users write a member of an enum by its name, and may have stored its value.
      return source.member !== target.member
        ? BREAKING
        : source.value === target.value
          ? SAME
          : UNKNOWN;
    }
    if (source.value !== target.value) return BREAKING;
    if (target.member) return typeof source.value === 'number' ? SAFE : BREAKING;
    // To the compiler, a member of an enum is not the string that it holds.
    return !source.member ? SAME : typeof source.value === 'number' ? SAFE : UNKNOWN;
  }
  if (source.kind === 'literal') {
    return isPrimitive(target, typeof source.value as Primitive) ? SAFE : BREAKING;
  }
  if (source.kind === 'primitive' && isPrimitive(target, source.name)) return SAME;
  return isPrimitive(source, 'undefined') && isPrimitive(target, 'void') ? SAFE : BREAKING;
}
