import { transform } from 'lightningcss';
import { describeThrown } from '../base/diagnostics/describe-thrown.js';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import { pathFrom } from '../base/files/site-path.js';
import { applyEdits } from '../base/text-edits.js';
import type { DemoContext } from '../modules/context.js';
import { syntaxError } from '../modules/graph/read-file.js';
import { serveFile } from '../modules/media.js';
import type { Files, GraphFile } from '../modules/types.js';
import { resolvePublicUrls } from './public-urls.js';

const REMOTE_IMPORT =
  /\/\*[^]*?\*\/|@import\s*(?:url\(\s*)?(?:"(?:https?:|\/)[^"]*"|'(?:https?:|\/)[^']*'|(?:https?:|\/)[^)]*\))[^;]*;/gi;

export interface Sheets {
  /** By path, with each `url()` pointing at a served file, and every line where it was. */
  texts: Map<string, string>;
  /** The `@import` rules that a browser fetches, as for a web font. They have to come first. */
  remoteImports: string[];
  warnings: Diagnostic[];
}

export function readSheets(graph: Files, sheets: GraphFile[], context: DemoContext): Sheets {
  const texts = new Map<string, string>();
  const remoteImports = new Set<string>();
  const warnings: Diagnostic[] = [];
  for (const sheet of sheets) {
    if (sheet.kind !== 'stylesheet') continue;
    const edits = sheet.links.flatMap(({ use, file, start, end }) => {
      const target = use === 'url' ? graph.all.get(file ?? '') : undefined;
      return target ? [{ start, end, text: serveFile(target, context) }] : [];
    });
    const fromRoot = resolvePublicUrls(sheet, context);
    if (graph.own.includes(sheet)) warnings.push(...fromRoot.warnings);
    const text = applyEdits(sheet.text, [...edits, ...fromRoot.edits]).replace(
      REMOTE_IMPORT,
      (rule) => {
        if (rule.startsWith('/*')) return rule;
        remoteImports.add(rule);
        return rule.replace(/[^\n]/g, '');
      },
    );
    // Packages ship hacks for old browsers, which we drop as a browser would.
    if (graph.own.includes(sheet)) checkSyntax(text, pathFrom(context.root, sheet.path));
    texts.set(sheet.path, text);
  }
  return { texts, remoteImports: [...remoteImports], warnings };
}

/** Tailwind's own syntax is more than CSS, so Tailwind is left to judge a file that has it. */
function checkSyntax(text: string, label: string): void {
  if (/tailwindcss|@(theme|utility|apply|variant|custom-variant)\b/.test(text)) return;
  try {
    transform({
      filename: label,
      code: Buffer.from(text),
      cssModules: label.endsWith('.module.css'),
    });
  } catch (error) {
    throw syntaxError(
      label,
      (error as { loc?: { line: number } }).loc?.line ?? 1,
      describeThrown(error),
    );
  }
}

/** Keeps CSS from ending the `<style>` that it is in. In a string or a URL, `\/` is still a slash. */
export function escapeStyleText(css: string): string {
  return css.replaceAll('</', '<\\/');
}

/** The stylesheet that an `@import` or a `composes` of another one names. */
export function findImported(
  graph: Files,
  importer: string,
  specifier: string,
): string | undefined {
  const path = specifier.replace(/[?#].*/, '');
  return graph.all.get(importer)?.links.find((link) => link.specifier === path)?.file;
}
