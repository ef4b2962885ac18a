import type { Flow } from '../../change-model.js';
import type { FunctionShape, ObjectShape, Shape, ShapeMember } from '../../shape-model.js';
import {
  BREAKING,
  linkBothWays,
  SAFE,
  toVerdict,
  UNKNOWN,
  worst,
  type Pair,
  type Reason,
  type Relate,
} from '../pair.js';
import { printShape } from '../print-shape.js';
import { compareOverloads } from './functions.js';
import { compareMember } from './members.js';
import { changed, isPrimitive } from './scalars.js';

/** With more inherited properties than this gone or come at once, the list is told as one change. */
const MAX_INHERITED = 8;

type Member = ShapeMember & { /** The peer's type that it is inherited from. */ from?: string };

const known = new WeakMap<Shape, Map<string, Member>>();

/** Own and inherited. `?: never` only forbids a property, as its absence does. */
export function listMembers(shape: Shape): Map<string, Member> {
  if (shape.kind !== 'object') return new Map();
  const inherited = () =>
    (shape.inherits ?? []).flatMap(({ from, omit = [] }) =>
      (from as ObjectShape).members
        .filter(({ name }) => !omit.includes(name))
        .map((member) => ({ ...member, from: (from as ObjectShape).name })),
    );
  const own = shape.members.filter(
    ({ type, optional }) => !(optional && isPrimitive(type, 'never')),
  );
  const members =
    known.get(shape) ?? new Map([...inherited(), ...own].map((each) => [each.name, each]));
  known.set(shape, members);
  return members;
}

function toObject(shape: ObjectShape | FunctionShape): ObjectShape {
  return shape.kind === 'object' ? shape : { kind: 'object', members: [], calls: [shape] };
}

export function compareObjects(
  pair: Pair,
  oldShape: ObjectShape | FunctionShape,
  newShape: ObjectShape | FunctionShape,
  relate: Relate,
): Reason[] {
  const [before, after] = [toObject(oldShape), toObject(newShape)];
  // Users get an instance from its class, wherever they then pass it.
  const flow = before.isInstance && after.isInstance ? 'output' : pair.flow;
  const isCallable = (shape: ObjectShape) => Boolean(shape.calls ?? shape.constructs);
  // A class that hides its constructor is told by the signatures that are gone.
  const isClass =
    flow === 'output' && before.constructs && before.name && before.name === after.name;
  if (
    !isClass &&
    isCallable(before) !== isCallable(after) &&
    (flow === 'input' || isCallable(before))
  ) {
    const takesAll =
      flow === 'input' && !isCallable(after) && after.members.length === 0 && !after.indexes;
    return changed(pair, takesAll ? SAFE : BREAKING);
  }
  const [open, stillOpen] = [before.open ?? [], after.open ?? []];
  return [
    ...compareProperties(before, after, flow, relate),
    ...compareIndexes(before, after, flow, relate),
    ...compareOverloads(before.calls ?? [], after.calls ?? [], { flow }, relate),
    ...compareOverloads(
      before.constructs ?? [],
      after.constructs ?? [],
      { flow, step: { kind: 'construct' } },
      relate,
    ),
    ...(open.length === stillOpen.length
      ? open.flatMap((each, index) => linkBothWays(each, stillOpen[index] as Shape, relate))
      : [
          {
            aspect: 'inherits',
            verdict: UNKNOWN,
            before: printAll(open),
            after: printAll(stillOpen),
          } as const,
        ]),
  ];
}

const printAll = (shapes: Shape[]) =>
  shapes.map((each) => printShape(each)).join(', ') || undefined;

function compareProperties(
  before: ObjectShape,
  after: ObjectShape,
  flow: Flow,
  relate: Relate,
): Reason[] {
  const [old, current] = [listMembers(before), listMembers(after)];
  const reasons: Reason[] = [];
  const inherited = { before: new Map<Member, Reason[]>(), after: new Map<Member, Reason[]>() };
  for (const name of new Set([...old.keys(), ...current.keys()])) {
    const [a, b] = [old.get(name), current.get(name)];
    // What a peer's own type gains or loses between its versions is not the library's doing.
    if ((a?.from && (b?.from ?? (!b && takes(after, a)))) || (b?.from && !a && takes(before, b)))
      continue;
    const found = compareMember(a, b, { flow, step: { kind: 'member', name } }, relate);
    if (a?.from && !b) inherited.before.set(a, found);
    else if (b?.from && !a) inherited.after.set(b, found);
    else reasons.push(...found);
  }
  for (const side of ['before', 'after'] as const) {
    const all = [...inherited[side].values()].flat();
    const owners = [...new Set([...inherited[side].keys()].map(({ from }) => from))].join(', ');
    if (all.length <= MAX_INHERITED) reasons.push(...all);
    else
      reasons.push({
        aspect: 'inherits',
        flow,
        verdict: worst(all.map(toVerdict)),
        [side]: owners,
      });
  }
  return reasons;
}

function takes({ inherits = [] }: ObjectShape, { name, from }: Member): boolean {
  return inherits.some(
    (each) => (each.from as ObjectShape).name === from && !each.omit?.includes(name),
  );
}

function compareIndexes(
  before: ObjectShape,
  after: ObjectShape,
  flow: Flow,
  relate: Relate,
): Reason[] {
  const [old, current] = [before, after].map(
    ({ indexes = [] }) => new Map(indexes.map(({ key, value }) => [`[${printShape(key)}]`, value])),
  ) as [Map<string, Shape>, Map<string, Shape>];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((name) => {
    const [a, b] = [old.get(name), current.get(name)].map(
      (type) => type && { name, type, optional: true as const },
    );
    const step = { kind: 'member', name } as const;
    if (a && b) return { step, pair: relate(a.type, b.type, flow) };
    // A key of another type may still cover the same ones.
    const verdict = old.size > 0 && current.size > 0 && a ? UNKNOWN : undefined;
    return compareMember(a, b, { flow, step }, relate).map((each) => ({
      ...each,
      ...(verdict && { verdict }),
    }));
  });
}
