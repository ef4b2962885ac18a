import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractApi, type ApiExport, type ApiLibrary, type ApiModel } from '@vitrine/docs-api';
import { installReactTypes } from '../../../docs-content/src/testing/api.js';
import { writeFiles, type SiteFiles } from '../../../docs-content/src/testing/temp-site.js';

type Row = ApiExport['sections'][number]['rows'][number];

export interface Extracted extends ApiModel {
  get(name: string, entry?: number): ApiExport;
  row(name: string, row: string, entry?: number): Row;
  /** The rows of one kind of section, each on a line: `size: 'a' | 'b' = 'a'`. A `!` marks a required one. */
  lines(name: string, kind: string, entry?: number): string[];
}

export const toText = (parts: Row['type']): string => parts.map(({ text }) => text).join('');

/** Extracts some files, with React's types installed. A program is slow to make, so call it once. */
export function extractFiles(files: SiteFiles, libraries: ApiLibrary[]): Extracted {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-')));
  try {
    writeFiles(root, files);
    installReactTypes(root);
    return withLookups(extractApi({ root, libraries }));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function withLookups(model: ApiModel): Extracted {
  function get(name: string, entry = 0): ApiExport {
    const found = model.exports.find((each) => each.name === name && each.entry === entry);
    if (!found) throw new Error(`There is no export "${name}".`);
    return found;
  }
  return {
    ...model,
    get,
    row(name, row, entry) {
      const rows = get(name, entry).sections.flatMap((section) => section.rows);
      const found = rows.find((each) => each.name === row);
      if (!found) throw new Error(`"${name}" has no row "${row}".`);
      return found;
    },
    lines: (name, kind, entry) =>
      get(name, entry)
        .sections.filter((section) => section.kind === kind)
        .flatMap(({ rows }) => rows)
        .map((row) => {
          const value = row.default ?? row.value;
          const head = /^\d+$/.test(row.name) ? '' : `${row.name}${row.required ? '!' : ''}: `;
          return `${head}${toText(row.type)}${value ? ` = ${value.text}` : ''}`.trim();
        }),
  };
}
