import { join } from 'node:path';
import { toSpecifier } from '../project/paths.js';
import type { Project } from '../project/project.js';
import type { Files } from './sync-folder.js';

export const DERIVED_FOLDER = 'derived';
export const DERIVED_QUERY = '?vitrine-derived=';
/** What the bundler takes for any module of Storybook's. */
export const STAND_INS_FILE = 'modules/storybook.tsx';

/** Adds code that the bundler reads in place of a file, and gives the literal by which a module imports it. */
export function addDerived(
  files: Files,
  { generatedDir }: Project,
  key: string,
  { file, code }: { file: string; code: string },
): string {
  files.set(`${DERIVED_FOLDER}/${key}.txt`, code);
  return JSON.stringify(toSpecifier(join(generatedDir, 'modules'), file) + DERIVED_QUERY + key);
}
