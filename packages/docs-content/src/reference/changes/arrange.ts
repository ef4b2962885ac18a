import type { ApiChange } from '@vitrine/docs-api/changes';

/** Some changes that are the same for each of some exports. */
export interface Table {
  exports: string[];
  rows: ApiChange[];
}

const isWhole = ({ member }: ApiChange) => member === null;

/** The exports that came, went or were deprecated as a whole. */
export function listWhole(changes: ApiChange[], kind: ApiChange['kind']): string[] {
  return changes.filter((each) => isWhole(each) && each.kind === kind).map((each) => each.export);
}

/** A prop that twenty components lose is one row, under all their names. `isLeading` puts an export's tables first. */
export function toTables(changes: ApiChange[], isLeading: (name: string) => boolean): Table[] {
  const byChange = new Map<string, { row: ApiChange; exports: string[] }>();
  for (const row of changes.filter((each) => !isWhole(each) || each.kind === 'changed')) {
    const key = JSON.stringify([row.kind, row.member, row.details]);
    if (!byChange.get(key)?.exports.push(row.export))
      byChange.set(key, { row, exports: [row.export] });
  }
  const tables = new Map<string, Table>();
  const rank = (name: string) => Number(!isLeading(name));
  for (const { row, exports } of byChange.values()) {
    const key = exports.sort((a, b) => rank(a) - rank(b)).join();
    if (!tables.get(key)?.rows.push(row)) tables.set(key, { exports, rows: [row] });
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...tables.values()].sort(
    ({ exports: [a = '', ...withA] }, { exports: [b = '', ...withB] }) =>
      rank(a) - rank(b) || compare(a, b) || withB.length - withA.length,
  );
}
