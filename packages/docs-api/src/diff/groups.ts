import type { ApiChange } from '../change-model.js';

const GROUPS = ['breaking', 'unknown', 'deprecated', 'added', 'compatible'] as const;

export type ChangeGroup = (typeof GROUPS)[number];

function getGroup({ breaking, kind }: ApiChange): ChangeGroup {
  if (breaking !== false) return breaking ? 'breaking' : 'unknown';
  return kind === 'added' || kind === 'deprecated' ? kind : 'compatible';
}

/** The sections of a report, in their order, without the empty ones. */
export function groupChanges(changes: ApiChange[]): [ChangeGroup, ApiChange[]][] {
  return GROUPS.map((group): [ChangeGroup, ApiChange[]] => [
    group,
    changes.filter((change) => getGroup(change) === group),
  ]).filter(([, list]) => list.length > 0);
}
