import type { Shape } from '../../shape-model.js';
import {
  BREAKING,
  orient,
  SAFE,
  UNKNOWN,
  worst,
  type Fact,
  type Link,
  type Pair,
  type Reason,
  type Relate,
  type Verdict,
} from '../pair.js';
import { printUnion } from '../print-shape.js';
import { describeForm, isSplitAmong, listConflicts } from './discriminants.js';
import { matchForms } from './match-forms.js';
import { changed, isPrimitive } from './scalars.js';

const BOOLEANS: Shape[] = [true, false].map((value) => ({ kind: 'literal', value }));

/** Whether it has to be taken apart before it can be compared. */
export function isChoice(shape: Shape): boolean {
  return (
    shape.kind === 'union' ||
    isPrimitive(shape, 'boolean') ||
    (shape.kind === 'external' && shape.is !== undefined)
  );
}

const listTop = (shape: Shape): Shape[] => (shape.kind === 'union' ? shape.of : [shape]);

/** A peer's alias stays whole where the other side has it too. */
function listForms(shape: Shape, other: Shape, isOptional: boolean): Shape[] {
  const shared = listTop(other).flatMap((each) => (each.kind === 'external' ? each.name : []));
  function flatten(each: Shape): Shape[] {
    if (each.kind === 'union') return each.of.flatMap(flatten);
    if (each.kind === 'external' && each.is && !shared.includes(each.name)) return flatten(each.is);
    if (isPrimitive(each, 'boolean')) return BOOLEANS;
    return isOptional && isPrimitive(each, 'undefined') ? [] : [each];
  }
  return flatten(shape);
}

function toKey(shape: Shape): string | undefined {
  if (shape.kind === 'literal')
    return shape.member ? `.${shape.member}` : JSON.stringify(shape.value);
  return shape.kind === 'primitive' ? shape.name : undefined;
}

/** Without the plain values that the other side has too, as there can be hundreds. */
function listOthers(forms: Shape[], others: Shape[]): Shape[] {
  const keys = new Set(others.map(toKey).filter((key) => key !== undefined));
  return forms.filter((each) => !keys.has(toKey(each) as string));
}

export function compareUnions(pair: Pair, relate: Relate): Reason[] {
  const { before, after, flow, isOptional } = pair;
  const [old, current] = [
    listForms(before, after, isOptional),
    listForms(after, before, isOptional),
  ];
  const [a, b] = [old[0], current[0]];
  if (a && b && old.length + current.length === 2) return [{ pair: relate(a, b, flow) }];

  const [sources, targets] = orient(old, current, flow);
  const objects = (forms: Shape[]) => forms.filter(({ kind }) => kind === 'object');
  const isTagged = objects(old).length + objects(current).length > 2;
  const candidates = [
    ...listOthers(targets, sources),
    ...targets.filter((each) => each.kind === 'primitive' && !listOthers([each], sources)[0]),
  ];
  const { matches, unmatched } = matchForms(
    listOthers(sources, targets),
    candidates,
    (source, target) => {
      const isApart =
        source.kind === 'literal' && target.kind === 'literal' && source.value !== target.value;
      if (isApart || (isTagged && listConflicts(source, target).length > 0)) return undefined;
      return relate(...orient(source, target, flow), flow);
    },
  );

  const links: Link[] = [];
  const [misfits, verdicts]: [Shape[], Verdict[]] = [[], []];
  for (const { source, pair: part, isOwn } of matches) {
    const isDoubtful = isSplitAmong(source, targets);
    const form = isTagged && {
      when: part && describeForm(part.after, current),
      before: objects(old),
      after: objects(current),
    };
    if (part && isOwn) links.push({ pair: part, isDoubtful, ...(form && { form }) });
    else {
      misfits.push(source);
      const verdict = part?.verdict ?? BREAKING;
      verdicts.push(isDoubtful && verdict === BREAKING ? UNKNOWN : verdict);
    }
  }
  const extras = listOthers(unmatched, sources);
  if (misfits.length + extras.length === 0) return links;
  const [lost, gained] = orient(misfits, extras, flow);
  const verdict = worst([SAFE, ...verdicts]);
  const [ofLost, ofGained] = orient<Verdict>(verdict, SAFE, flow);
  // `'a' | 'b'` has not lost its members by becoming `string`.
  const isWhole =
    lost.length === old.length || (lost.length > 0 && gained.length > 0 && verdict === SAFE);
  const parts: Fact[] = [
    ...(lost[0]
      ? [{ aspect: 'narrowed', verdict: ofLost, before: printUnion(lost) } as const]
      : []),
    ...(gained[0]
      ? [{ aspect: 'widened', verdict: ofGained, after: printUnion(gained) } as const]
      : []),
  ];
  return [
    ...links,
    ...(isWhole || gained.length === current.length ? changed(pair, verdict) : parts),
    ...listOwnMembers(lost, current, 'removed', ofLost),
    ...listOwnMembers(gained, old, 'added', SAFE),
  ];
}

/** The properties that come or go with a whole form of an object. */
function listOwnMembers(
  forms: Shape[],
  others: Shape[],
  aspect: 'added' | 'removed',
  verdict: Verdict,
): Fact[] {
  const listNames = (list: Shape[]) =>
    list
      .flatMap((each) => (each.kind === 'object' ? each.members : []))
      .filter(({ hidden }) => !hidden)
      .map(({ name }) => name);
  const known = new Set(listNames(others));
  // Objects with nothing in common are not forms of one thing.
  const akin = forms.filter((form) => listNames([form]).some((name) => known.has(name)));
  return [...new Set(listNames(akin))]
    .filter((name) => !known.has(name))
    .map((name) => ({ aspect, verdict, step: { kind: 'member', name } }));
}
