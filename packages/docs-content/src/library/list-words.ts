import { dirname, join, sep } from 'node:path';
import { glob } from 'tinyglobby';
import { readInput } from '../base/files/read-input.js';
import type { DemoContext } from '../modules/context.js';
import { isInstalled } from '../modules/packages/installed.js';
import type { TailwindSource } from '../styles/tailwind.js';
import { isScript, readScript } from './read-script.js';

const MARKUP = /\.(html|mdx?|json|txt)$/;

/** Whatever could be a class name, in the scripts and in the files that Tailwind's sources add. */
export async function listWords(
  scripts: string[],
  sources: TailwindSource[],
  { root, watch }: DemoContext,
): Promise<string[]> {
  const added = new Set<string>();
  for (const { file, pattern, negated } of sources) {
    const cwd = dirname(file);
    const ignore = isInstalled(join(cwd, pattern) + sep) ? [] : ['**/node_modules/**'];
    for (const match of await glob(pattern, { cwd, absolute: true, ignore })) {
      const path = join(match);
      if (negated) added.delete(path);
      // To watch what a build writes would be to build again.
      else if (!path.startsWith(join(root, 'out', sep))) added.add(path);
    }
  }
  const files = [...added].filter((path) => isScript(path) || MARKUP.test(path));
  for (const file of files) watch(file);
  return [...new Set([...scripts, ...files].flatMap(readWords))].sort();
}

function readWords(file: string): string[] {
  return isScript(file) ? readScript(file).words : (readInput(file) ?? '').split(/[\s"'`]+/);
}
