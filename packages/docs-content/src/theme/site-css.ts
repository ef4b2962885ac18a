import { transform } from 'lightningcss';
import type { ConfigProblem } from '../config/config.js';
import type { DemoContext } from '../demos/context.js';
import { createFilesReader } from '../demos/graph/read-graph.js';
import { DemoError } from '../demos/problem.js';
import { bundleStylesheet } from '../demos/styles/bundle.js';
import { findStylesheet } from '../demos/styles/find-stylesheet.js';
import { escapeStyleText, readSheets } from '../demos/styles/sheets.js';

/** The stylesheets of `theme.css` as one text to inline, with the files that they name served. */
export async function bundleSiteCss(
  specifiers: string[],
  context: DemoContext,
): Promise<{ css: string; problems: ConfigProblem[] }> {
  const readFiles = createFilesReader(context);
  const problems: ConfigProblem[] = [];
  let css = '';

  for (const [index, specifier] of specifiers.entries()) {
    try {
      const file = findStylesheet(specifier, context);
      const graph = await readFiles([file]);
      const { texts, remoteImports } = readSheets(graph, [...graph.all.values()], context);
      if (remoteImports.length > 0) {
        throw new DemoError({
          cause: `${remoteImports[0]} would hold up the first paint of every page.`,
          hint: 'List that URL under "stylesheets", which do not block paint.',
        });
      }
      const bundle = await bundleStylesheet(file, { root: context.root, graph, texts });
      const code = Buffer.from(bundle.css);
      css += transform({ filename: file, code, minify: true, errorRecovery: true }).code.toString();
    } catch (error) {
      if (!(error instanceof DemoError)) throw error;
      for (const { cause, hint } of error.problems) {
        const message = `The site's CSS cannot be built: ${cause}`;
        problems.push({ at: ['theme', 'css', index], message, hint });
      }
    }
  }
  return { css: escapeStyleText(css), problems };
}
