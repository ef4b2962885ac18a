import type { Shape } from '../../shape-model.js';
import {
  BREAKING,
  orient,
  SAFE,
  SAME,
  worst,
  type Pair,
  type Reason,
  type Relate,
} from '../pair.js';
import { listPositions } from './functions.js';
import { compareMember } from './members.js';
import { changed } from './scalars.js';

type List = Extract<Shape, { kind: 'array' | 'tuple' }>;

const isList = (shape: Shape): shape is List => shape.kind === 'array' || shape.kind === 'tuple';

/** For an array or a tuple, against another or against `Iterable`. */
export function compareLists(pair: Pair, relate: Relate): Reason[] | undefined {
  const { before, after, flow } = pair;
  const [source, target] = orient(before, after, flow);
  if (!isList(source)) return undefined;
  const items = source.kind === 'array' ? [source.item] : source.items.map(({ type }) => type);
  const fitAll = (item: Shape) =>
    worst([SAFE, ...items.map((each) => relate(...orient(each, item, flow), flow).verdict)]);
  const isIterable = target.kind === 'external' && ['Iterable', 'ArrayLike'].includes(target.name);
  if (isIterable && target.args?.[0]) return changed(pair, fitAll(target.args[0]));
  if (!isList(target)) return undefined;

  const access = source.readonly === target.readonly ? SAME : source.readonly ? BREAKING : SAFE;
  if (before.kind === 'array' && after.kind === 'array') {
    return [
      ...changed(pair, access),
      { step: { kind: 'item' }, pair: relate(before.item, after.item, flow) },
    ];
  }
  if (before.kind === 'tuple' && after.kind === 'tuple') {
    const positions = listPositions(before.items, after.items).flatMap(([old, current], index) =>
      compareMember(old, current, { flow, step: { kind: 'member', name: `[${index}]` } }, relate),
    );
    return [...changed(pair, access), ...positions];
  }
  return changed(pair, target.kind === 'array' ? worst([access, fitAll(target.item)]) : BREAKING);
}
