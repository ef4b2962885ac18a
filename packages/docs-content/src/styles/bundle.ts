import { bundleAsync, Features, transform, type CSSModuleExports } from 'lightningcss';
import { describeThrown } from '../base/diagnostics/describe-thrown.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { pathFrom } from '../base/files/site-path.js';
import type { Files } from '../modules/types.js';
import { findImported } from './sheets.js';

interface Input {
  root: string;
  graph: Files;
  texts: Map<string, string>;
}

/** A stylesheet with its imports in place and no nesting, and a CSS module's class names. */
export async function bundleStylesheet(
  file: string,
  { root, graph, texts }: Input,
): Promise<{ css: string; exports?: Record<string, string> }> {
  try {
    const { code, exports } = await bundleAsync({
      filename: file,
      // Class names then depend only on the path within the site.
      projectRoot: root,
      cssModules: file.endsWith('.module.css') && { pattern: '[local]_[hash]', grid: false },
      include: Features.Nesting,
      errorRecovery: true,
      resolver: {
        read: (path) => texts.get(path) ?? '',
        resolve: (specifier, importer) => findImported(graph, importer, specifier) ?? specifier,
      },
    });
    return { css: code.toString(), exports: exports ? classNames(exports) : undefined };
  } catch (error) {
    throw new ProblemError({
      code: 'stylesheet',
      message: `${pathFrom(root, file)} cannot be compiled. ${describeThrown(error)}`,
      hint: 'Correct that stylesheet, or one that it imports.',
    });
  }
}

function classNames(exports: CSSModuleExports): Record<string, string> {
  const byName = new Map(Object.values(exports).map((each) => [each.name, each]));
  const names = Object.entries(exports).map(([local, { name }]) => {
    const all = new Set([name]);
    for (const each of all) byName.get(each)?.composes.forEach((other) => all.add(other.name));
    return [local, [...all].join(' ')] as const;
  });
  return Object.fromEntries(names.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Writes nested rules out, so that each selector can be scoped alone. */
export function flatten(css: string): string {
  const options = { filename: 'demo.css', include: Features.Nesting, errorRecovery: true };
  return transform({ ...options, code: Buffer.from(css) }).code.toString();
}
