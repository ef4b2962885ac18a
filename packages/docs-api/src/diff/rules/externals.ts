import type { Flow } from '../../change-model.js';
import type { ExternalShape, Shape } from '../../shape-model.js';
import {
  BREAKING,
  flip,
  linkBothWays,
  orient,
  SAFE,
  SAME,
  UNKNOWN,
  type Link,
  type Pair,
  type Reason,
  type Relate,
  type Verdict,
} from '../pair.js';
import { listMembers } from './objects.js';
import { changed, isPrimitive } from './scalars.js';

const REFS = ['Ref', 'ForwardedRef', 'LegacyRef', 'RefObject', 'MutableRefObject'];
const KNOWN_PACKAGES = ['typescript', '@types/react'];

const isNamesake = (a: ExternalShape, b: ExternalShape) =>
  a.name === b.name && a.package === b.package;

/** Nothing when the two have to be compared by what they stand for. */
export function compareExternals(
  pair: Pair,
  before: ExternalShape,
  after: ExternalShape,
  relate: Relate,
): Reason[] | undefined {
  const { flow } = pair;
  const args = (before.args ?? []).flatMap((each, index) =>
    after.args?.[index] ? [[each, after.args[index]] as const] : [],
  );
  const linkAll = () => args.flatMap(([a, b]) => linkArgument(a, b, after, flow, relate));
  if (!isNamesake(before, after)) {
    const [source, target] = orient(before, after, flow);
    const isBase = listLineage(source).some((each) => isNamesake(each, target));
    return isBase ? [...changed(pair, SAFE), ...linkAll()] : undefined;
  }
  if (!before.is || !after.is || REFS.includes(after.name)) return linkAll();
  const isSame = args.every(([a, b]) => relate(a, b, flow).verdict === SAME);
  return isSame ? [] : [{ pair: relate(before.is, after.is, flow, pair.isOptional) }];
}

/** A promise or an event holds its argument, and a component takes it. Of a peer's types, that is not known. */
function linkArgument(
  before: Shape,
  after: Shape,
  owner: ExternalShape,
  flow: Flow,
  relate: Relate,
): Link[] {
  if (!KNOWN_PACKAGES.includes(owner.package ?? '') || owner.name === 'Context')
    return linkBothWays(before, after, relate);
  // The user passes a ref, and the library fills it with its handle.
  if (REFS.includes(owner.name)) {
    const [old, current] = [before, after].map((shape) =>
      (shape.kind === 'union' ? shape.of : [shape]).filter(({ kind }) => kind === 'object'),
    );
    if (old?.[0] && current?.[0] && old.length + current.length === 2)
      return [{ pair: relate(old[0], current[0], 'output') }];
  }
  const step = owner.name.endsWith('Event') ? ({ kind: 'generic', name: '…' } as const) : undefined;
  return [{ step, pair: relate(before, after, owner.isCallable ? flip(flow) : flow) }];
}

function listLineage(shape: Shape): ExternalShape[] {
  return shape.kind === 'external' ? [shape, ...(shape.bases ?? []).flatMap(listLineage)] : [];
}

/** The properties that every value of a type has. */
function listKeys(shape: Shape): string[] {
  const members = [...listMembers(shape).values()].filter(({ optional }) => !optional);
  return [
    ...members.map(({ name }) => name),
    ...listLineage(shape).flatMap(({ keys }) => keys?.split(' ') ?? []),
  ];
}

/** Only the names of a peer's properties are recorded. They can show that a type does not fit, never that it does. */
export function judgeExternal(source: Shape, target: Shape): Verdict {
  const name = target.kind === 'external' && target.package === 'typescript' ? target.name : '';
  if (name === 'Function' && source.kind === 'function') return SAFE;
  const isText =
    isPrimitive(source, 'string') ||
    (source.kind === 'literal' && typeof source.value === 'string');
  if (isText && name === 'Iterable') return UNKNOWN;
  if (['Object', 'String', 'Number', 'Boolean', 'ArrayLike'].includes(name)) return UNKNOWN;
  if (source.kind === 'primitive' || source.kind === 'literal') return BREAKING;
  const isCallable = (shape: Shape) =>
    shape.kind === 'function' ||
    (shape.kind === 'external' && (shape.isCallable ?? shape.name === 'Function')) ||
    (shape.kind === 'object' && Boolean(shape.calls ?? shape.constructs));
  if (isCallable(target) && !isCallable(source)) return BREAKING;
  // Both can be called, one of them only with `new`.
  const names = [source, target].map((each) => each.kind === 'external' && each.name);
  if (names.includes('FunctionComponent') && names.includes('ComponentClass')) return BREAKING;
  if (target.kind === 'array' || target.kind === 'tuple')
    return listKeys(source).includes('slice') ? UNKNOWN : BREAKING;
  if (name === 'Iterable' && source.kind !== 'external') return BREAKING;
  const offered = new Set(listKeys(source));
  return listKeys(target).every((key) => offered.has(key)) ? UNKNOWN : BREAKING;
}
