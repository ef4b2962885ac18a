import { extname } from 'node:path';
import type { CodeVariant, DemoFile, DemoSource, DemoVariant } from '@vitrine/docs-core';
import type { Cache } from '../../base/cache/cache.js';
import { getCompilerVersion } from '../../base/cache/compiler-version.js';
import { hash } from '../../base/cache/hash.js';
import { highlight } from '../../base/highlight/highlight.js';
import { applyEdits } from '../../base/text-edits.js';
import type { DemoContext } from '../../modules/context.js';
import { needsPlugin } from '../../modules/graph/needs-plugin.js';
import { mediaAsText } from '../../modules/media.js';
import type { Graph, GraphFile } from '../../modules/types.js';
import type { Styles } from '../compile-styles.js';
import { formatCode } from '../javascript/format.js';
import { surroundingsOf } from '../javascript/runtime-files.js';
import { typeEdits } from '../javascript/type-edits.js';
import { collectDependencies } from '../packages/dependencies.js';
import { findLibrary } from '../packages/library.js';
import { nameFiles, specifierEdits } from './file-names.js';

/** Highlighting more than this would take seconds, for data that nobody reads. */
const MAX_HIGHLIGHTED_CHARACTERS = 200_000;

export interface SourceInput {
  graph: Graph;
  runtimeFiles: GraphFile[];
  styles: Pick<Styles, 'stylesheets' | 'tailwind'>;
  /** The files that get a tab. */
  shown: GraphFile[];
  /** The others that those import, which an editor takes from the bundle, by their names there. */
  bundled?: Record<string, string>;
}

export interface SourceContext extends DemoContext {
  cache: Cache;
  formatKey(file: string): string;
}

export interface ServedSource extends Pick<DemoVariant, 'sourceUrl' | 'languages' | 'exportable'> {
  read(): Promise<DemoSource>;
}

interface PlannedFile extends Omit<DemoFile, 'code' | 'html'> {
  /** All that its code depends on, beside the other files. */
  key: string;
  write(): string | Promise<string>;
}

/** Registers a demo's whole source. It is derived, formatted and highlighted only when read. */
export function serveSource(input: SourceInput, context: SourceContext): ServedSource {
  const { graph, runtimeFiles, styles, shown, bundled = {} } = input;
  const languages: CodeVariant[] = graph.entry.typescript ? ['TS', 'JS'] : ['JS'];
  const links = graph.own.flatMap((file) => file.links);
  const { published, ...dependencies } = collectDependencies(links, context);
  let exportable = published && !graph.own.some((file) => needsPlugin(file, context));

  function plan(language: CodeVariant): PlannedFile[] {
    const files = language === 'TS' ? graph.own : runtimeFiles;
    const names = nameFiles(files, language);
    return files.flatMap((file): PlannedFile[] => {
      const path = names.get(file.path) ?? '';
      if (file.kind === 'media') {
        const media = mediaAsText(file, files, context);
        exportable &&= media.exportable;
        return media.texts.map(({ suffix, code }) => ({
          path: path + suffix,
          hidden: true,
          key: code,
          write: () => code,
        }));
      }

      const hidden = shown.includes(file) ? undefined : true;
      const about = {
        path,
        hidden,
        bundled: Object.keys(bundled).find((name) => bundled[name] === file.path),
      };
      const edits = specifierEdits(file, names);
      const code = applyEdits(file.text, edits);
      if (language === 'TS' || file.kind !== 'script' || !file.typescript) {
        const classes = styles.stylesheets.find((sheet) => sheet.file === file.path)?.exports;
        return [{ ...about, classes, key: code, write: () => code }];
      }
      const write = () => {
        const types = typeEdits(file.syntax, surroundingsOf(file, runtimeFiles));
        const stripped = applyEdits(file.text, [...edits, ...types]);
        return hidden ? stripped : formatCode(stripped, file.path, 'babel');
      };
      return [{ ...about, key: code + context.formatKey(file.path), write }];
    });
  }

  const plans = languages.map((language) => [language, plan(language)] as const);
  const rest = { ...dependencies, library: findLibrary(links), tailwind: styles.tailwind };
  const id = hash(getCompilerVersion(), JSON.stringify([plans, rest]));

  async function build(): Promise<string> {
    const source: DemoSource = { files: {}, ...rest };
    for (const [language, files] of plans) {
      source.files[language] = await Promise.all(files.map(renderFile));
    }
    return JSON.stringify(source);
  }

  const readJson = () => context.cache.get(['source', id], build);
  return {
    sourceUrl: context.serve(`${id}.json`, readJson, graph.entry.text),
    languages,
    ...(!exportable && { exportable }),
    read: async () => JSON.parse(await readJson()) as DemoSource,
  };
}

async function renderFile({
  path,
  hidden,
  bundled,
  classes,
  write,
}: PlannedFile): Promise<DemoFile> {
  const code = await write();
  if (hidden) return { path, code, html: '', hidden, bundled, classes };
  const language = code.length > MAX_HIGHLIGHTED_CHARACTERS ? 'text' : extname(path).slice(1);
  const { html } = await highlight(code.replace(/\n$/, ''), language);
  return { path, code, html, classes };
}
