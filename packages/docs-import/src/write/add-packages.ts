import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, isFile } from '@vitrine/docs-content/files';
import { toFields } from '../static/values.js';

/** The site's `package.json` with the packages that it lacks. One that it lists keeps its range. */
export function addPackages(
  root: string,
  packages: Map<string, string>,
): { text?: string; added: string[] } {
  const path = join(root, 'package.json');
  const text = isFile(path) ? decodeText(readFileSync(path)) : '{}';
  let manifest;
  try {
    manifest = toFields(JSON.parse(text));
  } catch (error) {
    throw new Error(`The site's package.json is not valid JSON. ${(error as Error).message}`, {
      cause: error,
    });
  }
  const listed = { ...toFields(manifest.dependencies), ...toFields(manifest.devDependencies) };
  const added = [...packages].filter(([name]) => !(name in listed));
  if (added.length === 0) return { added: [] };

  const dependencies = [...Object.entries(toFields(manifest.dependencies)), ...added].sort(
    ([a], [b]) => (a < b ? -1 : 1),
  );
  // npm refuses a package that asks for an older React, unless it is told to use the site's.
  const react = ['react', 'react-dom']
    .filter((name) => name in listed)
    .map((name) => [name, `$${name}`]);
  const next = {
    ...manifest,
    dependencies: Object.fromEntries(dependencies),
    overrides: { ...Object.fromEntries(react), ...toFields(manifest.overrides) },
  };
  return {
    text: `${JSON.stringify(next, null, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`,
    added: added.map(([name]) => name).sort(),
  };
}
