import type { Flow } from '../../change-model.js';
import type { FunctionShape, Shape, ShapeMember } from '../../shape-model.js';
import {
  BREAKING,
  flip,
  orient,
  SAFE,
  UNKNOWN,
  type Reason,
  type Relate,
  type Step,
  type Verdict,
} from '../pair.js';
import { printShape } from '../print-shape.js';
import { compareTypeParameters } from './generics.js';
import { matchForms } from './match-forms.js';
import { compareMember } from './members.js';
import { isPrimitive } from './scalars.js';

/** Pairs two lists by position. A rest parameter stands at every position from its own. */
export function listPositions(
  before: ShapeMember[],
  after: ShapeMember[],
): [ShapeMember?, ShapeMember?][] {
  const at = (list: ShapeMember[], index: number) => list[index] ?? list.find(({ rest }) => rest);
  const length = Math.max(before.length, after.length);
  return Array.from({ length }, (_, index) => [at(before, index), at(after, index)]);
}

export function compareSignatures(
  before: FunctionShape,
  after: FunctionShape,
  flow: Flow,
  relate: Relate,
): Reason[] {
  const generics = [before.typeParameters ?? [], after.typeParameters ?? []] as const;
  const parameters = listPositions(before.parameters, after.parameters).flatMap(
    ([old, current]) => {
      const step: Step = { kind: 'parameter', name: (current ?? old)?.name ?? '' };
      const reasons = compareMember(old, current, { flow: flip(flow), step }, relate);
      const has = ({ parameters: list }: FunctionShape, name: string) =>
        list.some((each) => each.name === name);
      const isSwapped =
        old &&
        current &&
        old.name !== current.name &&
        has(before, current.name) &&
        has(after, old.name);
      // Two of one type would trade places unseen.
      return isSwapped
        ? [...reasons, { aspect: 'moved', step, flow: flip(flow), verdict: UNKNOWN } as const]
        : reasons;
    },
  );
  return [
    ...compareTypeParameters(...generics, { flow, isInferred: true }, relate),
    ...parameters,
    ...compareRests(before, after),
    compareResults(before.result, after.result, flow, relate),
  ];
}

/** For a last parameter that starts or ceases to take any number. */
function compareRests(before: FunctionShape, after: FunctionShape): Reason[] {
  const [had, has] = [before, after].map(({ parameters }) => parameters.at(-1)?.rest);
  const [withRest, without] = had ? [before, after] : [after, before];
  if (had === has || without.parameters.length < withRest.parameters.length) return [];
  const step: Step = { kind: 'parameter', name: after.parameters.at(-1)?.name ?? '' };
  return [
    {
      aspect: 'type',
      step,
      verdict: had ? BREAKING : SAFE,
      before: printShape(before),
      after: printShape(after),
    },
  ];
}

const isGuard = (shape: Shape) => shape.kind === 'computed' && shape.operator === 'is';

function compareResults(before: Shape, after: Shape, flow: Flow, relate: Relate): Reason {
  const step: Step = { kind: 'result' };
  const [source, target] = orient(before, after, flow);
  const differ = (verdict: Verdict): Reason => ({
    aspect: 'type',
    step,
    verdict,
    before: printShape(before),
    after: printShape(after),
  });
  if (source.kind === 'unread') return { step, pair: relate(before, after, flow) };
  // Nobody reads a result that is `void`.
  if (isPrimitive(target, 'void') && !isPrimitive(source, 'void')) return differ(SAFE);
  if (isGuard(target) && !isGuard(source)) return differ(BREAKING);
  if (isGuard(source) && isPrimitive(target, 'boolean')) return differ(SAFE);
  return { step, pair: relate(before, after, flow) };
}

/** Every call that the library allowed needs an overload still, and a user's function has to serve each new one. */
export function compareOverloads(
  before: Shape[],
  after: Shape[],
  { flow, step }: { flow: Flow; step?: Step },
  relate: Relate,
): Reason[] {
  const [sources, targets] = orient(before, after, flip(flow));
  const { matches, unmatched } = matchForms(sources, targets, (source, target) =>
    relate(...orient(source, target, flip(flow)), flow),
  );
  const describe = (shape: Shape) => ({
    [before.includes(shape) ? 'before' : 'after']: printShape(shape),
  });
  // One signature may have been split into several that serve it between them.
  const isDoubtful =
    matches.filter(({ pair }) => pair?.verdict === BREAKING).length === 1 &&
    unmatched.length > 0 &&
    targets.length > sources.length;
  return [
    ...matches.map(({ source, pair, isOwn }): Reason => {
      if (pair && isOwn) return { pair, step, isDoubtful };
      return { aspect: 'overload', step, verdict: pair?.verdict ?? BREAKING, ...describe(source) };
    }),
    ...unmatched.map((target): Reason => ({
      aspect: 'overload',
      step,
      verdict: SAFE,
      ...describe(target),
    })),
  ];
}
