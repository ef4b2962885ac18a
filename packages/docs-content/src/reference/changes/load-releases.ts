import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { diffSnapshots, parseSnapshot, type ApiSnapshot } from '@vitrine/docs-api/changes';
import semver from 'semver';
import { createCache } from '../../base/cache/cache.js';
import type { ApiConfig } from '../../base/config-types.js';
import type { ConfigProblem, Report } from '../../base/diagnostics/diagnostic.js';
import { readSource } from '../../base/files/read-source.js';
import { isFile, pathFrom } from '../../base/files/site-path.js';
import { LIMITS } from '../../base/limits.js';
import { getIndexPath } from '../paths.js';
import type { Release } from '../reference.js';

interface Stored {
  file: string;
  text: string;
  version: string;
  snapshot: ApiSnapshot;
}

/** `semver` puts `1.10.0` after `1.9.0`, and `2.0.0-beta.1` before `2.0.0`. */
export function isVersion(text: string | undefined): text is string {
  return semver.valid(text) === text;
}

async function readSnapshot(root: string, file: string, report: Report): Promise<Stored[]> {
  const text = await readSource(root, file, report, { maxBytes: LIMITS.dataBytes });
  const fail = (message: string, hint: string): [] => {
    report({ code: 'api-snapshot', severity: 'error', file, line: 1, message, hint });
    return [];
  };
  if (text === undefined) return [];
  const parsed = parseSnapshot(text);
  if ('problem' in parsed) return fail(`This file ${parsed.problem}.`, parsed.hint);
  const { release: version } = parsed;
  if (isVersion(version)) return [{ file, text, version, snapshot: parsed }];
  return fail(
    'Its "release" is not a version such as "1.2.0".',
    'Correct it, at the top of the file.',
  );
}

/** The snapshots in a folder, oldest first. */
async function readFolder(root: string, folder: string, report: Report): Promise<Stored[]> {
  const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name));
  const stored: Stored[] = [];
  for (const name of names.sort()) {
    for (const each of await readSnapshot(root, pathFrom(root, join(folder, name)), report)) {
      const twin = stored.find(({ version }) => semver.eq(version, each.version));
      if (!twin) stored.push(each);
      else {
        const message = `${twin.file} is a snapshot of ${twin.version} too.`;
        report({
          code: 'api-snapshot',
          severity: 'error',
          file: each.file,
          line: 1,
          message,
          hint: 'Delete one of them.',
        });
      }
    }
  }
  return stored.sort((a, b) => semver.compare(a.version, b.version));
}

/** Compares each snapshot with the one before it. Of each entry, the newest release comes first. */
export async function loadReleases(
  root: string,
  configs: ApiConfig[],
  report: Report,
): Promise<{ releases: Release[]; problems: ConfigProblem[]; dependencies: string[] }> {
  const result = {
    releases: [] as Release[],
    problems: [] as ConfigProblem[],
    dependencies: [] as string[],
  };
  for (const [entry, config] of configs.entries()) {
    if (config.releases === undefined) continue;
    const folder = resolve(root, config.releases);
    if (!existsSync(folder) || isFile(folder)) {
      result.problems.push({
        code: 'api-snapshot',
        severity: 'warning',
        at: ['api', entry, 'releases'],
        message: `There is no folder "${config.releases}", so the reference has no "What changed" pages.`,
        hint: 'Run `vitrine snapshot`, or correct the path.',
      });
      continue;
    }
    const stored = await readFolder(root, folder, report);
    result.dependencies.push(...stored.map(({ file }) => join(root, file)));
    const [from = ''] = [config.from].flat();
    const library =
      config.importFrom ?? (/^\.|^\/|\.[cm]?[jt]sx?$/.test(from) ? config.path : from);
    for (const [index, after] of [...stored.entries()].reverse()) {
      const before = stored[index - 1];
      if (!before) continue;
      const changes = await createCache(root, 'api-changes').get(
        [before.text, after.text],
        async () => diffSnapshots(before.snapshot, after.snapshot),
      );
      // With a dot in it, the last segment would be taken for a file's name.
      const path = `${getIndexPath(config)}changes-${after.version.toLowerCase().replace(/\W/g, '-')}/`;
      result.releases.push({
        kind: 'changes',
        entry,
        library,
        version: after.version,
        previous: before.version,
        path,
        changes,
      });
    }
  }
  return result;
}
