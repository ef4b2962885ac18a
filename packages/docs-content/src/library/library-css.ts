import { ProblemError } from '../base/diagnostics/problem-error.js';
import { lineAt } from '../base/files/read-text.js';
import { pathFrom } from '../base/files/site-path.js';
import type { CompiledLibrary } from '../base/model.js';
import type { DemoContext } from '../modules/context.js';
import { createFilesReader } from '../modules/graph/read-graph.js';
import { walk } from '../modules/graph/walk.js';
import type { Files } from '../modules/types.js';
import { bundleStylesheet } from '../styles/bundle.js';
import { scopeLibraryCss } from '../styles/scope.js';
import { escapeStyleText, readSheets } from '../styles/sheets.js';
import type { TailwindSource } from '../styles/tailwind.js';

/** The library's stylesheets as one text, which reaches every demo and nothing of the shell. */
export async function compileLibraryCss(
  files: string[],
  listScripts: () => string[],
  context: DemoContext,
): Promise<Pick<CompiledLibrary, 'css' | 'stylesheets'>> {
  const { root } = context;
  const graph = await createFilesReader(context)(files);
  const { texts, remoteImports } = readSheets(graph, [...graph.all.values()], context);

  const stylesheets: CompiledLibrary['stylesheets'] = [];
  let css = '';
  for (const file of files) {
    const ready = new Map(texts);
    if (usesTailwind(file, graph, root)) {
      const { compileTailwind } = await import('../styles/tailwind.js');
      const { listWords } = await import('./list-words.js');
      const getWords = (sources: TailwindSource[]) => listWords(listScripts(), sources, context);
      ready.set(
        file,
        await compileTailwind([file], { owner: 'library', graph, texts, getWords }, context),
      );
    }
    const { css: bundled, exports } = await bundleStylesheet(file, { root, graph, texts: ready });
    css += bundled;
    stylesheets.push(exports ? { file, exports } : { file });
  }
  const scoped = scopeLibraryCss(css, context.library.modeAttributes);
  return { css: escapeStyleText(remoteImports.join('') + scoped), stylesheets };
}

function usesTailwind(file: string, { all }: Files, root: string): boolean {
  const first = all.get(file);
  const sheets = first ? walk(first, all, (link) => link.use === 'value') : [];
  return sheets.some((sheet) => {
    if (sheet.kind !== 'stylesheet') return false;
    const old = /^\s*@tailwind\s+(base|components)\b/m.exec(sheet.text);
    if (old) {
      const line = lineAt(sheet.text, old.index + old[0].length);
      throw new ProblemError({
        code: 'stylesheet',
        message: `${pathFrom(root, sheet.path)}:${line} is written for Tailwind 3, and only Tailwind 4 is run.`,
        hint: "Use the stylesheet that the library's own build writes.",
      });
    }
    return sheet.links.some((link) => link.package?.name === 'tailwindcss');
  });
}
