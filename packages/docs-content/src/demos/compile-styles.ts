import type { Cache } from '../base/cache/cache.js';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import type { SiteModule } from '../base/model.js';
import type { DemoContext } from '../modules/context.js';
import { walk } from '../modules/graph/walk.js';
import type { Graph } from '../modules/types.js';
import { findWords } from '../styles/words.js';
import { isTailwindVariant } from './find-entries.js';

export interface Styles extends Pick<SiteModule, 'css' | 'stylesheets'> {
  /** The version of Tailwind CSS, if it took part. */
  tailwind?: string;
  warnings: Diagnostic[];
}

export interface StylesContext extends DemoContext {
  cache: Cache;
  /** The files of `library.css`. */
  libraryCss: Set<string>;
}

/** All the CSS of a demo, scoped to its module's id. */
export async function compileStyles(
  graph: Graph,
  id: string,
  context: StylesContext,
): Promise<Styles> {
  // Every demo has these already.
  const shared = context.libraryCss;
  const reached = walk(
    graph.entry,
    graph.all,
    (link, { path }) => link.use !== 'type' && !shared.has(path),
  );
  const sheets = reached.filter((file) => file.kind === 'stylesheet');
  const usesTailwind =
    isTailwindVariant(graph.entry.path) ||
    sheets.some((sheet) => sheet.links.some((link) => link.package?.name === 'tailwindcss'));
  if (sheets.length === 0 && !usesTailwind) return { stylesheets: [], warnings: [] };

  const [{ bundleStylesheet, flatten }, { escapeStyleText, readSheets }, { scopeCss }] =
    await Promise.all([
      import('../styles/bundle.js'),
      import('../styles/sheets.js'),
      import('../styles/scope.js'),
    ]);
  const { texts, remoteImports, warnings } = readSheets(graph, sheets, context);
  const scripts = walk(
    graph.entry,
    graph.all,
    (link, target) => link.use !== 'type' && target.kind === 'script',
  );
  const imported = new Set(scripts.flatMap((script) => script.links.map((link) => link.file)));
  // Depth first is the order in which a browser would run the imports.
  const roots = sheets.map((sheet) => sheet.path).filter((path) => imported.has(path));

  const styles: Styles = { stylesheets: [], warnings };
  const parts: string[] = [];
  const forTailwind: string[] = [];
  const uniqueNames: string[] = [];
  for (const file of roots) {
    const isModule = file.endsWith('.module.css');
    if (usesTailwind && !isModule) {
      forTailwind.push(file);
      styles.stylesheets.push({ file });
      continue;
    }
    const { css, exports } = await bundleStylesheet(file, { graph, texts, root: context.root });
    parts.push(css);
    styles.stylesheets.push(exports ? { file, exports } : { file });
    uniqueNames.push(...Object.values(exports ?? {}));
  }
  if (usesTailwind) {
    const { compileTailwind, tailwindVersion } = await import('../styles/tailwind.js');
    const words = findWords(scripts.flatMap((each) => (each.kind === 'script' ? each.syntax : [])));
    const key = ['tailwind', tailwindVersion, JSON.stringify([forTailwind, [...texts], words])];
    const input = { owner: 'demo' as const, graph, texts, getWords: () => words };
    const css = await context.cache.get(key, () => compileTailwind(forTailwind, input, context));
    parts.push(flatten(css));
    styles.tailwind = tailwindVersion;
  }

  const css =
    remoteImports.join('') +
    scopeCss(parts.join(''), id, uniqueNames, context.library.modeAttributes);
  return { ...styles, css: escapeStyleText(css) };
}
