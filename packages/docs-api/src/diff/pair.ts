import type { Aspect, Flow } from '../change-model.js';
import type { Shape } from '../shape-model.js';

/** From no change to the worst. Those of a type's parts combine to the highest. */
export const SAME = 0;
export const SAFE = 1;
export const UNKNOWN = 2;
export const BREAKING = 3;
export type Verdict = typeof SAME | typeof SAFE | typeof UNKNOWN | typeof BREAKING;

/** A type in the old release and its counterpart in the new one. */
export interface Pair {
  before: Shape;
  after: Shape;
  flow: Flow;
  /** Whether `undefined` is beside the point, as the member may be left out. */
  isOptional: boolean;
  verdict: Verdict;
  reasons: Reason[];
}

export type Step =
  | { kind: 'member' | 'parameter' | 'generic'; name: string }
  | { kind: 'result' | 'item' | 'construct' };

/** A difference at the top of a pair. */
export interface Fact {
  aspect: Aspect;
  verdict: Verdict;
  step?: Step;
  /** When it is not the pair's, as for a parameter. */
  flow?: Flow;
  before?: string;
  after?: string;
  required?: boolean;
  /** Whether one literal has become another of its kind. */
  isNewValue?: boolean;
}

/** A pair of parts. */
export interface Link {
  pair: Pair;
  step?: Step;
  /** Whether what breaks in there may leave the whole unharmed. */
  isDoubtful?: boolean;
  /** For one form of a union: what selects it, and all the forms on each side. */
  form?: { when?: string; before: Shape[]; after: Shape[] };
}

export type Reason = Fact | Link;

/** Gives a pair with its verdict so far. A rule runs again when a verdict that it was given rises. */
export type Relate = (before: Shape, after: Shape, flow: Flow, isOptional?: boolean) => Pair;

export function flip(flow: Flow): Flow {
  return flow === 'input' ? 'output' : 'input';
}

/** First the side whose values have to fit the other. It is its own inverse. */
export function orient<Item>(before: Item, after: Item, flow: Flow): [Item, Item] {
  return flow === 'input' ? [before, after] : [after, before];
}

export function toVerdict(reason: Reason): Verdict {
  if (!('pair' in reason)) return reason.verdict;
  return reason.isDoubtful && reason.pair.verdict === BREAKING ? UNKNOWN : reason.pair.verdict;
}

export function worst(verdicts: Verdict[]): Verdict {
  return verdicts.reduce((a, b) => (a > b ? a : b), SAME);
}

/** For a part that may be read or written, for all that can be told. */
export function linkBothWays(before: Shape, after: Shape, relate: Relate, step?: Step): Link[] {
  return (['input', 'output'] as const).map((flow) => ({
    pair: relate(before, after, flow),
    step,
    isDoubtful: true,
  }));
}
