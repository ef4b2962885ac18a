import type { ApiChange, Flow } from '../change-model.js';
import type { FunctionShape } from '../shape-model.js';
import type { ApiSnapshot, SnapshotExport } from '../snapshot-model.js';
import { compareNames, compareType, compareValue, refineValue } from './compare-export.js';
import { createWalker, identify, type Finding } from './findings.js';
import { linkTypes } from './link-types.js';
import { BREAKING, SAFE } from './pair.js';
import { dropRepeats, findComponent } from './repeats.js';
import { createSolver } from './solver.js';
import { sortChanges, toChanges } from './to-changes.js';
import { settleDirection } from './unused-types.js';

type Exports = Map<string, SnapshotExport>;

/** What changed between two releases: first what breaks, then what may, then the rest. */
export function diffSnapshots(oldSnapshot: ApiSnapshot, newSnapshot: ApiSnapshot): ApiChange[] {
  const [before, after] = [linkTypes(oldSnapshot), linkTypes(newSnapshot)];
  const findings = new Map([
    ...compareKept(before, after),
    ...listMissing(before, after, { aspect: 'removed', verdict: BREAKING }),
    ...listMissing(after, before, { aspect: 'added', verdict: SAFE }),
  ]);
  return sortChanges(
    [...dropRepeats(findings, after)].flatMap(([name, list]) => toChanges(name, list)),
  );
}

function compareKept(before: Exports, after: Exports): [string, Finding[]][] {
  const solve = createSolver();
  const walker = createWalker();
  const values = [...before.values()].flatMap((old) => {
    const current = after.get(old.name);
    if (!current || old.hidden || current.hidden) return [];
    const reasons = [...compareNames(old, current), ...compareValue(old, current, solve)];
    const ownProps = current.props && `${current.name.replaceAll('.', '')}Props`;
    return { old, current, ofValue: walker.walk(reasons, 'output', ownProps) };
  });
  walker.finish();

  // An exported type breaks or not by how those values use it.
  const flows = new Map([...walker.flows].map(([name, ways]) => [name, [...ways]]));
  const met = new Set(
    values
      .flatMap(({ ofValue }) => ofValue)
      .filter(({ isDoubtful }) => !isDoubtful)
      .map((each) => `${each.flow} ${identify(each)}`),
  );
  const all = values.map((each) => {
    const known = findFlows(each.current, after, flows);
    const ofType = (known ?? (['input', 'output'] as const)).map((flow) =>
      walker.walk(compareType(each.old, each.current, flow, solve), flow),
    );
    return { ...each, ofType, known };
  });
  walker.finish();
  return all.map(({ current, ofValue, ofType, known }) => [
    current.name,
    [
      ...refineValue(ofValue, current),
      ...(known ? ofType.flat() : settleDirection(ofType.flat(), met)),
    ],
  ]);
}

function findFlows(
  { name, type }: SnapshotExport,
  exports: Exports,
  flows: Map<string, Flow[]>,
): Flow[] | undefined {
  const result = (type as FunctionShape | undefined)?.result;
  if (result?.kind === 'object' && result.isInstance) return ['output'];
  if (findComponent(name, exports)) return ['input'];
  return flows.get(
    (result && result.kind !== 'primitive' && 'name' in result && result.name) || name,
  );
}

/** The names of one release that the other lacks. The parts of an export come and go with it. */
function listMissing(
  own: Exports,
  other: Exports,
  fact: Pick<Finding, 'aspect' | 'verdict'>,
): [string, Finding[]][] {
  return [...own.values()]
    .filter(({ name, hidden }) => !hidden && !other.has(name))
    .filter(({ name }) => !name.includes('.') || other.has(name.replace(/\.[^.]*$/, '')))
    .map(({ name }) => [name, [{ ...fact, path: [], flow: 'output', distance: 0 }]]);
}
