import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText, isFile, isInside } from '@vitrine/docs-content/files';
import { toFields } from '../static/values.js';
import { writeContent } from './files.js';

const FILE = 'vitrine-import.json';
const VERSION = 1;

/** Hashes of what the last import wrote, by which the next one tells an author's edits. */
export interface ImportRecord {
  files: Map<string, string>;
  /** By key of the config. */
  settings: Map<string, string>;
}

export function readRecord(root: string): ImportRecord {
  const path = join(root, FILE);
  let data: unknown = { version: VERSION };
  try {
    if (isFile(path)) data = JSON.parse(decodeText(readFileSync(path)));
  } catch {
    throw new Error(
      `${FILE} is not valid JSON. Restore it, or delete it: every file that differs then counts as yours.`,
    );
  }
  const { version, files, settings } = toFields(data);
  if (version !== VERSION)
    throw new Error(
      `${FILE} was written by another version of Vitrine. Upgrade the site, or delete that file.`,
    );
  const toEntries = (table: unknown) =>
    Object.entries(toFields(table)).map(([key, hash]) => [key, String(hash)] as const);
  return {
    files: new Map(toEntries(files).filter(([file]) => isInside(root, resolve(root, file)))),
    settings: new Map(toEntries(settings)),
  };
}

export function writeRecord(root: string, { files, settings }: ImportRecord): void {
  const toTable = (map: Map<string, string>) =>
    Object.fromEntries([...map].sort(([a], [b]) => (a < b ? -1 : 1)));
  writeContent(
    join(root, FILE),
    `${JSON.stringify({ version: VERSION, files: toTable(files), settings: toTable(settings) }, null, 2)}\n`,
  );
}
