import type { Flow } from '../change-model.js';
import type { FunctionShape, Shape } from '../shape-model.js';
import type { SnapshotExport } from '../snapshot-model.js';
import type { Finding } from './findings.js';
import { BREAKING, SAFE, UNKNOWN, type Fact, type Pair, type Reason } from './pair.js';
import { printShape } from './print-shape.js';
import { compareTypeParameters } from './rules/generics.js';

export type Solve = (before: Shape, after: Shape, flow: Flow) => Pair;

/** What can be told of an export without its types. */
export function compareNames(before: SnapshotExport, after: SnapshotExport): Fact[] {
  const facts: Fact[] = [];
  if (after.deprecated && !before.deprecated) facts.push({ aspect: 'deprecated', verdict: SAFE });
  if (before.kind === 'value' && after.kind === 'value' && before.abstract !== after.abstract) {
    const print = ({ abstract }: SnapshotExport) => (abstract ? 'abstract class' : 'class');
    const verdict = after.abstract ? BREAKING : SAFE;
    facts.push({ aspect: 'type', verdict, before: print(before), after: print(after) });
  }
  if (before.kind === after.kind) return facts;
  if (after.kind === 'type') return [...facts, { aspect: 'type-only', verdict: BREAKING }];
  if (before.kind === 'type') return [...facts, { aspect: 'run-time', verdict: SAFE }];
  const print = ({ kind, value }: SnapshotExport) =>
    kind === 'component' ? 'Component' : value ? printShape(value) : '…';
  const isCallable = [before, after].every(
    ({ kind, value }) =>
      kind === 'component' || !value || value.kind === 'function' || value.kind === 'external',
  );
  const isOwner =
    after.kind === 'component' && before.value?.kind === 'object' && !before.value.calls;
  const verdict = isCallable || isOwner ? UNKNOWN : BREAKING;
  return [...facts, { aspect: 'type', verdict, before: print(before), after: print(after) }];
}

/** A component's props, and whatever else exists at run time. */
export function compareValue(
  before: SnapshotExport,
  after: SnapshotExport,
  solve: Solve,
): Reason[] {
  if (before.kind !== after.kind || !before.value || !after.value) return [];
  const value: Reason = { pair: solve(before.value, after.value, 'output') };
  const [old, current] = [before.props, after.props] as (FunctionShape | undefined)[];
  const [a, b] = [old?.parameters[0], current?.parameters[0]];
  if (!old || !current || !a || !b) return [value];
  return [
    ...compareGenerics(old, current, true, solve),
    { pair: solve(a.type, b.type, 'input') },
    value,
  ];
}

/** What holds only for the top of a value. */
export function refineValue(findings: Finding[], { kind, type }: SnapshotExport): Finding[] {
  // A class's instance is compared as its type.
  const isOfInstance = ({ path }: Finding) =>
    type && path[0]?.kind === 'construct' && path[1]?.kind === 'result';
  // A version or a colour has its value as its type, and few users depend on that.
  const isConstant = ({ isNewValue, path }: Finding) =>
    kind === 'value' && isNewValue && path.every((step) => step.kind === 'member');
  return findings
    .filter((each) => !isOfInstance(each))
    .map((each) => (isConstant(each) ? { ...each, verdict: UNKNOWN } : each));
}

export function compareType(
  before: SnapshotExport,
  after: SnapshotExport,
  flow: Flow,
  solve: Solve,
): Reason[] {
  const [old, current] = [before.type, after.type] as (FunctionShape | undefined)[];
  if (old && current) {
    return [
      ...compareGenerics(old, current, false, solve),
      { pair: solve(old.result, current.result, flow) },
    ];
  }
  // A value of the same name is left, such as a constant that had a type beside it.
  const isGone = old && before.kind !== 'type' && after.value && after.kind !== 'component';
  return isGone || (old && before.kind === 'type' && after.value)
    ? [
        {
          aspect: 'type',
          verdict: BREAKING,
          before: `type ${before.name}`,
          after: `const ${after.name}`,
        },
      ]
    : [];
}

function compareGenerics(
  before: FunctionShape,
  after: FunctionShape,
  isInferred: boolean,
  solve: Solve,
): Reason[] {
  const lists = [before.typeParameters ?? [], after.typeParameters ?? []] as const;
  return compareTypeParameters(...lists, { flow: 'output', isInferred }, solve);
}
