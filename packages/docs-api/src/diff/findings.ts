import type { Flow } from '../change-model.js';
import {
  BREAKING,
  SAME,
  UNKNOWN,
  type Fact,
  type Link,
  type Pair,
  type Reason,
  type Step,
} from './pair.js';
import { measureRow, printPath } from './path.js';
import { listMembers } from './rules/objects.js';

/** A fact, where it is found in an export. */
export interface Finding extends Fact {
  path: Step[];
  flow: Flow;
  /** How many objects with a name lie between its row and it. One that holds the row counts, unless it is the export. */
  distance: number;
  form?: Link['form'];
  /** For one that is added or removed: whether another form of the object had it, or still has. */
  isPartial?: boolean;
  /** Whether nothing tells who supplies it. */
  isUndirected?: boolean;
  isDoubtful?: boolean;
}

interface Visit {
  reasons: Reason[];
  pair?: Pair;
  flow: Flow;
  path: Step[];
  distance: number;
  isDoubtful?: boolean;
  form?: Link['form'];
  isForm?: boolean;
  parent?: Visit;
  /** The walk that it belongs to, and that walk's list. */
  origin: number;
  /** In a component: the name of the type of its props. */
  ownProps?: string;
  findings: Finding[];
}

const MAX_INLINE = 12;
/** An edit that shows in more rows than this is told only where it matters most. */
export const MAX_ROWS = 4;

export interface Walker {
  /** Follows some reasons to their facts. The list that it gives gets its deep ones at `finish`. */
  walk(reasons: Reason[], flow: Flow, ownProps?: string): Finding[];
  finish(): void;
  /** The ways in which each named type that has changed was met. */
  flows: Map<string, Set<Flow>>;
}

/**
 * In a large library every callback leads to every type, through some `api`. So a row is told of what
 * changed in its own type and in the objects that it names. What lies further goes to the nearest few rows.
 */
export function createWalker(): Walker {
  const seen = new Map<Pair, Set<string>>();
  const deferred: Visit[] = [];
  let walks = 0;
  const flows = new Map<string, Set<Flow>>();

  function listNext(visit: Visit): Visit[] {
    return visit.reasons.flatMap((reason) => {
      const path = reason.step ? [...visit.path, reason.step] : visit.path;
      if (!('pair' in reason)) {
        if (reason.verdict !== SAME) visit.findings.push(toFinding(reason, path, visit));
        return [];
      }
      const { pair, form } = reason;
      if (pair.verdict === SAME) return [];
      const name =
        'name' in pair.after && pair.after.kind !== 'external' ? pair.after.name : undefined;
      // A component that hands its own props back, as to a `styles` callback, could never widen one.
      const isEcho = name !== undefined && name === visit.ownProps && pair.flow === 'output';
      const isDoubtful = visit.isDoubtful === true || reason.isDoubtful === true || isEcho;
      if (name && !isDoubtful) flows.set(name, (flows.get(name) ?? new Set<Flow>()).add(pair.flow));
      for (let each: Visit | undefined = visit; each; each = each.parent)
        if (each.pair === pair) return [];
      // A large intersection has no name, and is as much a thing of its own.
      const isThing =
        pair.after.kind === 'object' &&
        (name !== undefined || pair.after.members.length > MAX_INLINE);
      return {
        ...pair,
        pair,
        path,
        distance: visit.distance + Number(isThing && path.length > 0),
        isDoubtful,
        ownProps: visit.ownProps,
        form: form ?? visit.form,
        isForm: form !== undefined,
        parent: visit,
        origin: visit.origin,
        findings: visit.findings,
      };
    });
  }

  /** Whether this row comes to the pair for the first time. A far one has to be among the first few. */
  function arrive({ pair, path, form, isDoubtful, origin }: Visit, isFar: boolean): boolean {
    if (!pair) return true;
    const row = [origin, printPath(path.slice(0, measureRow(path))), form?.when, isDoubtful].join();
    const rows = seen.get(pair) ?? new Set();
    // A doubtful visit must not keep out the one that would tell a break.
    const rivals = () => [...rows].filter((each) => isDoubtful || !each.endsWith(',true')).length;
    if (rows.has(row) || (isFar && rows.size > MAX_ROWS && rivals() > MAX_ROWS)) return false;
    seen.set(pair, rows.add(row));
    return true;
  }

  return {
    flows,
    walk(reasons, flow, ownProps) {
      const findings: Finding[] = [];
      const queue: Visit[] = [
        { reasons, flow, path: [], distance: 0, findings, origin: walks++, ownProps },
      ];
      for (const visit of queue) {
        for (const next of arrive(visit, false) ? listNext(visit) : []) {
          (next.distance <= Math.max(measureRow(next.path), 1) ? queue : deferred).push(next);
        }
      }
      return findings;
    },
    finish() {
      for (const visit of deferred) if (arrive(visit, true)) deferred.push(...listNext(visit));
      deferred.length = 0;
    },
  };
}

function toFinding(fact: Fact, path: Step[], visit: Visit): Finding {
  const { form, isForm, distance } = visit;
  const others = isForm && form ? form[fact.aspect === 'added' ? 'before' : 'after'] : [];
  const name = fact.step?.kind === 'member' ? fact.step.name : '';
  return {
    ...fact,
    verdict: visit.isDoubtful && fact.verdict === BREAKING ? UNKNOWN : fact.verdict,
    flow: fact.flow ?? visit.flow,
    path,
    distance,
    isDoubtful: visit.isDoubtful,
    form,
    isPartial:
      ['added', 'removed'].includes(fact.aspect) &&
      others.some((each) => listMembers(each).has(name)),
  };
}

/** The same for one edit to the library, wherever it shows. */
export function identify({ aspect, path, before, after }: Finding): string {
  const last = path.at(-1);
  return [aspect, last && 'name' in last ? last.name : last?.kind, before, after].join('\n');
}
