import { join } from 'node:path';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import { problemsOf } from '../base/diagnostics/problem-error.js';
import { isFile, pathFrom } from '../base/files/site-path.js';
import type { SiteComponents } from '../pages/mdx/scope.js';

/** Reads which components the file of `mdx.components` gives to every page. */
export async function readSiteComponents(
  root: string,
  written: string | undefined,
): Promise<{ components?: SiteComponents; problems: ConfigProblem[] }> {
  if (!written) return { problems: [] };
  const at = ['mdx', 'components'];
  const path = join(root, written);
  const file = pathFrom(root, path);
  const refuse = (message: string, hint: string) => ({
    problems: [{ code: 'mdx' as const, at, message, hint }],
  });
  if (!isFile(path)) {
    return refuse(`${file} does not exist.`, 'Give its path from the config, with its extension.');
  }

  const { readGraphFile } = await import('../modules/graph/read-file.js');
  const { listExports } = await import('../modules/syntax/list-exports.js');
  try {
    const script = await readGraphFile(path, file);
    const { names = [], stars = [] } = script.kind === 'script' ? listExports(script.syntax) : {};
    if (names.length > 0 && stars.length === 0)
      return { components: { root, file, names }, problems: [] };
    return refuse(
      stars.length > 0
        ? `${file} has an "export *", which names nothing.`
        : `${file} has no named exports.`,
      "Export each component by its name: export { Chart } from './Chart'.",
    );
  } catch (error) {
    return { problems: problemsOf(error).map((problem) => ({ ...problem, at })) };
  }
}
