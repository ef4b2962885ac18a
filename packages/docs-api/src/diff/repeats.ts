import type { SnapshotExport } from '../snapshot-model.js';
import { identify, MAX_ROWS, type Finding } from './findings.js';
import { BREAKING, SAFE, SAME, worst, type Verdict } from './pair.js';
import { measureRow, printPath } from './path.js';

type Exports = Map<string, SnapshotExport>;

/** `Button`, for `ButtonProps` or `Button.Props`. */
export function findComponent(name: string, exports: Exports): string | undefined {
  const stem = name.replace(/\.?Props$/, '');
  return stem !== name && exports.get(stem)?.kind === 'component' ? stem : undefined;
}

/** Leaves out what is told better elsewhere. Every edit stays somewhere, with its worst verdict. */
export function dropRepeats(
  findings: Map<string, Finding[]>,
  exports: Exports,
): Map<string, Finding[]> {
  const locate = (finding: Finding) => `${finding.aspect} ${printPath(finding.path)}`;
  const all = [...findings].flatMap(([name, list]) => {
    const ofComponent = new Set(findings.get(findComponent(name, exports) ?? '')?.map(locate));
    return list
      .filter((finding) => finding.path.length === 0 || !ofComponent.has(locate(finding)))
      .map((finding) => {
        const row = `${name} ${printPath(finding.path.slice(0, measureRow(finding.path)))}`;
        return { name, finding, row, edit: identify(finding) };
      });
  });
  const rows = new Map<string, Set<string>>();
  for (const { edit, row } of all) rows.set(edit, (rows.get(edit) ?? new Set<string>()).add(row));

  function matters({
    name,
    finding: { distance, path, verdict },
    edit,
  }: (typeof all)[number]): boolean {
    const isRow = measureRow(path) === path.length;
    const isComponent = exports.get(name)?.kind === 'component';
    if (distance === 0 || (isRow && (isComponent || /^(unstable_)?use[A-Z]/.test(name))))
      return true;
    const isRare = (rows.get(edit)?.size ?? 0) <= MAX_ROWS;
    return verdict > SAFE
      ? isRare || (isComponent && distance === 1 && verdict === BREAKING)
      : isRare && isRow;
  }
  const ranked = all
    .map((each) => ({ ...each, rank: matters(each) ? 0 : each.finding.distance }))
    .sort((a, b) => a.rank - b.rank || a.finding.path.length - b.finding.path.length);

  const kept = new Map<string, Finding[]>([...findings.keys()].map((name) => [name, []]));
  const told = new Map<string, { verdict: Verdict; rank: number; count: number }>();
  for (const { name, finding, edit, rank } of ranked) {
    const sofar = told.get(edit) ?? { verdict: SAME, rank, count: 0 };
    // A private type has no entry of its own, so the first few rows that name it tell.
    const isAmongFirst = rank === 1 && sofar.rank === 1 && sofar.count < MAX_ROWS;
    if (rank > 0 && finding.verdict <= sofar.verdict && !isAmongFirst) continue;
    told.set(edit, {
      ...sofar,
      verdict: worst([sofar.verdict, finding.verdict]),
      count: sofar.count + 1,
    });
    kept.get(name)?.push(finding);
  }
  return kept;
}
