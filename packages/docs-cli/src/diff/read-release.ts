import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseSnapshot, type ApiSnapshot } from '@vitrine/docs-api/changes';

export interface Release {
  /** As the user named it, with its version if it is a package. */
  label: string;
  snapshot: ApiSnapshot;
  warnings: string[];
}

function readSnapshot(file: string): Omit<Release, 'label'> {
  if (!existsSync(file)) throw new Error(`The snapshot "${file}" does not exist.`);
  const snapshot = parseSnapshot(readFileSync(file, 'utf8'));
  if ('problem' in snapshot) throw new Error(`${file} ${snapshot.problem}. ${snapshot.hint}`);
  const count = snapshot.exports.filter(({ isUnread }) => isUnread).length;
  const warning = `${file} has only the names of ${count} exports that its site does not list, so their types are not compared.`;
  return { snapshot, warnings: count > 0 ? [warning] : [] };
}

/** Reads a snapshot, an entry file, a package's folder or an installed package. */
export async function readRelease(name: string): Promise<Release> {
  if (/\.json$/i.test(name)) return { label: name, ...readSnapshot(name) };
  const { takeSnapshot } = await import('@vitrine/docs-api');
  const isPath = existsSync(name);
  const from = isPath && !/^\.\.?\//.test(name) ? resolve(name) : name;
  const { snapshot, warnings } = takeSnapshot({ root: process.cwd(), from });
  const label = isPath || !snapshot.release ? name : `${name} ${snapshot.release}`;
  return { label, snapshot, warnings };
}
