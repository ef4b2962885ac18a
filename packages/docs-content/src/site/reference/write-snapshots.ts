import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { formatSnapshot, parseSnapshot } from '@vitrine/docs-api/changes';
import type { ApiConfig } from '../../base/config-types.js';
import { readInput } from '../../base/files/read-input.js';
import { loadConfig } from '../../config/load-config.js';
import { isVersion } from '../../reference/changes/load-releases.js';
import { getIndexPath } from '../../reference/paths.js';

export interface SnapshotOptions {
  /** The version, in place of the package's own. */
  release?: string;
  /** The folder from which to find the library, in place of the site's. */
  source?: string;
  /** Files or packages, in place of the entry's. */
  from?: string[];
  /** The path of the one entry to record. */
  only?: string;
  force?: boolean;
}

export interface WrittenSnapshots {
  files: { file: string; bytes: number; isChanged: boolean }[];
  warnings: string[];
}

function pickEntries(api: ApiConfig[], { only, from }: SnapshotOptions): ApiConfig[] {
  const all = api.filter(({ releases }) => releases !== undefined);
  if (all.length === 0) {
    throw new Error(
      'No entry of "api" in the config has "releases". Add the folder for its snapshots: releases: \'./releases\'.',
    );
  }
  const paths = all.map(({ path }) => path).join(', ');
  const picked = all.filter(
    (each) => !only || getIndexPath(each) === getIndexPath({ ...each, path: only }),
  );
  if (picked.length === 0)
    throw new Error(`No entry with "releases" has the path "${only}". Use one of: ${paths}.`);
  if (from && picked.length > 1)
    throw new Error(`--from replaces the library of one entry. Add --only with one of: ${paths}.`);
  return picked;
}

/** Records the API of each library that has `releases`. It writes nothing unless it can write all. */
export async function writeSnapshots(
  root: string,
  options: SnapshotOptions = {},
): Promise<WrittenSnapshots> {
  const entries = pickEntries((await loadConfig(root)).api, options);
  const { takeSnapshot } = await import('@vitrine/docs-api');
  const warnings: string[] = [];
  const taken = entries.map((entry) => {
    const { include, releases = '' } = entry;
    // Another name for the library replaces those in the list too.
    const exports = entry.exports?.map((item) =>
      options.from && typeof item !== 'string' ? { ...item, from: undefined } : item,
    );
    const result = takeSnapshot({
      root: options.source ?? root,
      from: options.from ?? entry.from,
      include,
      exports,
    });
    warnings.push(...result.warnings);
    const release = (options.release ?? result.snapshot.release)?.replace(/^v(?=\d)/, '');
    if (!isVersion(release)) {
      const cause =
        release === undefined
          ? `The library at ${entry.path} has no version`
          : `"${release}" is not a version`;
      throw new Error(`${cause}. Give one such as --release 1.2.0.`);
    }
    const file = resolve(root, releases, `${release}.json`);
    const text = formatSnapshot({ ...result.snapshot, release });
    const old = readInput(file);
    const stored = old === undefined ? undefined : parseSnapshot(old);
    const isChanged = !stored || 'problem' in stored || formatSnapshot(stored) !== text;
    if (stored && isChanged && !options.force) {
      throw new Error(
        `${relative(process.cwd(), file)} exists, and has other content. If this is a new release, raise the version or give --release. To replace the file, add --force.`,
      );
    }
    return { file, text, isChanged };
  });
  if (new Set(taken.map(({ file }) => dirname(file))).size < taken.length) {
    throw new Error(
      'Two entries of "api" have the same "releases". Give each a folder of its own.',
    );
  }
  for (const { file, text } of taken.filter(({ isChanged }) => isChanged)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  return {
    files: taken.map(({ text, ...file }) => ({ ...file, bytes: Buffer.byteLength(text) })),
    warnings,
  };
}
