import { posix } from 'node:path';
import { findNearest } from '@vitrine/docs-core';
import { z } from 'zod';
import { describeThrown } from '../../base/diagnostics/describe-thrown.js';
import type { Diagnostic, Report } from '../../base/diagnostics/diagnostic.js';
import { readSource } from '../../base/files/read-source.js';
import { lineAt } from '../../base/files/read-text.js';
import { localizedText } from '../../base/schemas.js';

/** A folder's `_folder.json`. */
export interface FolderSettings {
  /** From the site's folder. */
  file: string;
  label?: string | Record<string, string>;
  position?: number;
  /** The names of its pages and folders that come first, without extensions. */
  order?: string[];
  /** The line that a key or a name is on. */
  lineOf(word: string): number;
}

// A description completes "must be".
const KEYS: Record<string, z.ZodType> = {
  label: localizedText.describe('text, or texts by language'),
  position: z.number().describe('a number'),
  order: z
    .array(z.string().transform((name) => name.normalize().replace(/^\.\/|\.mdx?$|\/$/gi, '')))
    .describe('a list of names'),
};
const HINT =
  'Write it like this: { "label": "Guides", "position": 2, "order": ["intro", "setup"] }';

/** The settings among the files of `content/`, by the path of each folder: `/a/b`, and `` for the top. */
export async function readFolderSettings(
  root: string,
  files: string[],
  report: Report,
): Promise<Map<string, FolderSettings>> {
  const folders = new Map<string, FolderSettings>();
  for (const file of files.filter((each) => each.endsWith('/_folder.json'))) {
    const text = await readSource(root, file, report);
    const settings = text === undefined ? undefined : parseSettings(text, file, report);
    if (settings) folders.set(posix.dirname(file).slice('content'.length).normalize(), settings);
  }
  return folders;
}

function parseSettings(text: string, file: string, report: Report): FolderSettings | undefined {
  const lineOf = (word: string) => lineAt(text, Math.max(0, text.indexOf(`"${word}`)));
  const complain = (line: number, message: string, more?: Partial<Diagnostic>) =>
    void report({ code: 'folder', severity: 'error', file, line, message, hint: HINT, ...more });

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
    return complain(lineAt(text, position), `This is not valid JSON. ${describeThrown(error)}`);
  }
  const values = z.record(z.string(), z.unknown()).safeParse(json).data;
  if (!values) return complain(1, "A folder's settings must be an object.");

  const settings: FolderSettings = { file, lineOf };
  for (const [key, value] of Object.entries(values)) {
    const schema = Object.hasOwn(KEYS, key) ? KEYS[key] : undefined;
    const result = schema?.safeParse(value);
    if (result?.success) Object.assign(settings, { [key]: result.data });
    else if (schema) complain(lineOf(key), `"${key}" must be ${schema.description}.`);
    else {
      const guess = findNearest(key, Object.keys(KEYS));
      const hint = guess ? `Did you mean "${guess}"?` : HINT;
      complain(lineOf(key), `The key "${key}" has no effect.`, { severity: 'warning', hint });
    }
  }
  return settings;
}
