import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isWithin } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { ConfigProblem } from '../../base/diagnostics/diagnostic.js';
import { toBuiltVersion, type BuiltVersion } from '../../base/versions.js';

type Entry = Config['versions'][number];
type Mistake = [key: keyof Entry, message: string, hint: string];

/** Folders of the site itself, or its own one. */
const TAKEN = /^(\.\.?|\.vitrine|app|content|node_modules|out|public)(\/|$)/;

function findMistake(
  root: string,
  entry: Entry,
  { text, folder, path }: BuiltVersion,
  earlier: BuiltVersion[],
): Mistake | undefined {
  if (entry.current) {
    return ['folder', 'The current version has a folder.', 'Remove it: its pages are in content/.'];
  }
  if (entry.href !== undefined) {
    const hint = `Remove "href". To choose where it is served, set a path such as path: '/v1'.`;
    return ['href', `The version "${text}" has both a folder and an href.`, hint];
  }
  if (isAbsolute(folder) || TAKEN.test(folder)) {
    const hint = "Give it a folder of its own inside the site's, such as versions/v1.";
    return ['folder', `The version "${text}" cannot be in "${entry.folder}".`, hint];
  }
  if (!existsSync(join(root, folder, 'content'))) {
    const hint = "Put that version's pages there, or correct the folder.";
    return ['folder', `The version "${text}" has no ${folder}/content/.`, hint];
  }
  const other = earlier.find(
    (each) => each.folder === folder || isWithin(each.path, path) || isWithin(path, each.path),
  );
  if (!other) return undefined;
  const message = `The versions "${other.text}" and "${text}" share a folder or a path.`;
  return ['path', message, 'Give each its own.'];
}

export function checkVersions(root: string, { versions }: Config): ConfigProblem[] {
  const built: BuiltVersion[] = [];
  const problems = versions.flatMap((entry, index): ConfigProblem[] => {
    const version = toBuiltVersion(entry);
    const stray = (['path', 'unreleased'] as const).find((key) => entry[key] !== undefined);
    const mistake: Mistake | undefined = version
      ? findMistake(root, entry, version, built)
      : stray && [
          stray,
          `"${stray}" is for a version with a folder.`,
          'Add "folder", or remove it.',
        ];
    if (version) built.push(version);
    if (!mistake) return [];
    const [key, message, hint] = mistake;
    return [{ code: 'config-value', at: ['versions', index, key], message, hint }];
  });
  if (built.length > 0 && !versions.some(({ current }) => current)) {
    problems.push({
      code: 'config-value',
      at: ['versions'],
      message: 'No version is the current one, so the others cannot lead back to it.',
      hint: "Add one such as { text: 'v2', current: true }.",
    });
  }
  return problems;
}
