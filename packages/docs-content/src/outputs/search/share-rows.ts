import type { SourceRow } from './rows.js';
import type { Source } from './sources.js';
import { getName } from './standing.js';

/** The same for rows that say the same. With no description, only the type tells two apart. */
export function getRowKey({ productId }: Source, row: SourceRow): string {
  // A component's props are the properties of their type.
  const kind = row.kind === 'prop' ? 'property' : row.kind;
  const meaning = row.className ?? ((row.isNamed && row.text) || row.code);
  return JSON.stringify([productId, kind, row.title, meaning]);
}

/**
 * Keeps one of the rows of a product that have the same name and description, and lists the others
 * on it. It is that of the export which declares it, and which the guides use most.
 */
export function shareRows(sources: Source[], getMentions: (source: Source) => number): Source[] {
  const placed = sources
    .flatMap((source) =>
      source.rows.map((row) => {
        const doubts = [row.inherited, source.isRelated, !source.isApi].filter(Boolean).length;
        return { source, row, doubts, uses: getMentions(source) };
      }),
    )
    .sort((a, b) => a.doubts - b.doubts || b.uses - a.uses);

  const shared = new Map<string, SourceRow>();
  const kept = new Map<SourceRow, SourceRow>();
  for (const { source, row } of placed) {
    const key = getRowKey(source, row);
    const first = shared.get(key);
    if (first) {
      const name = row.parent ?? getName(source);
      (first.copies ??= []).push(
        row.anchor === first.anchor ? [name, source.href] : [name, source.href, row.anchor],
      );
    } else {
      const copy = { ...row };
      shared.set(key, copy);
      kept.set(row, copy);
    }
  }
  return sources.map((source) => ({
    ...source,
    rows: source.rows.flatMap((row) => kept.get(row) ?? []),
  }));
}
