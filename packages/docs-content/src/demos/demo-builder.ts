import type { DemoVariant } from '@vitrine/docs-core';
import { createCache } from '../base/cache/cache.js';
import { hash } from '../base/cache/hash.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { pathFrom } from '../base/files/site-path.js';
import { memoize } from '../base/memoize.js';
import type { SiteModule, WrittenModule } from '../base/model.js';
import type { DemoContext } from '../modules/context.js';
import { needsPlugin } from '../modules/graph/needs-plugin.js';
import { createGraphReader } from '../modules/graph/read-graph.js';
import { packageSpecifiers } from '../modules/graph/walk.js';
import { pathOfWritten, toPortable } from '../modules/written.js';
import { findStylesheet } from '../styles/find-stylesheet.js';
import { compileStyles } from './compile-styles.js';
import { listDemoImports, type DemoImport } from './demo-imports.js';
import { createFormatKey } from './javascript/format.js';
import { findRuntimeFiles, surroundingsOf } from './javascript/runtime-files.js';
import { getLayout } from './source/adapters.js';
import { createPreview } from './source/preview.js';
import { serveSource, type ServedSource } from './source/source-asset.js';

export interface BuiltEntry {
  module: SiteModule;
  /** Every package specifier in its files, those of types and stylesheets too. */
  specifiers: string[];
  importedNames: DemoImport[];
  /** An editor loads packages from the site's own folder, and has no bundler's plugins. */
  canBeEdited: boolean;
  /** What only a demo has, and a component does not. */
  describeSource(): Promise<ServedSource & Pick<DemoVariant, 'preview'>>;
}

function findLibraryCss(context: DemoContext): Set<string> {
  const files = context.library.css.flatMap((specifier) => {
    try {
      return findStylesheet(specifier, context);
    } catch (error) {
      // It is reported once, as a mistake in the config.
      if (error instanceof ProblemError) return [];
      throw error;
    }
  });
  return new Set(files);
}

/** Builds an entry, and a file only once. It rejects with a `ProblemError`. */
export type DemoBuilder = (entry: string | WrittenModule) => Promise<BuiltEntry>;

export function createDemoBuilder(context: DemoContext): DemoBuilder {
  const readGraph = createGraphReader(context);
  const cache = createCache(context.root, 'demos');
  const sourceContext = {
    ...context,
    cache,
    libraryCss: findLibraryCss(context),
    formatKey: createFormatKey(context.disk),
  };

  async function build(file: string, written?: WrittenModule): Promise<BuiltEntry> {
    const id = hash(pathFrom(context.root, file));
    const graph = await readGraph(file, written);
    const runtimeFiles = findRuntimeFiles(graph);
    const styles = await compileStyles(graph, id, sourceContext);
    const { css, stylesheets } = styles;
    const packageLinks = runtimeFiles
      .flatMap((each) => (each.kind === 'script' ? each.links : []))
      .filter((link) => link.use === 'value' && !link.file);
    const imports = packageSpecifiers(packageLinks);
    const canBeEdited =
      !runtimeFiles.some((each) => needsPlugin(each, context)) &&
      packageLinks.every(
        ({ package: used }) =>
          !used || context.findPackage(used.name, context.root)?.folder === used.installed?.folder,
      );

    async function describeSource() {
      const surroundings = surroundingsOf(graph.entry, runtimeFiles);
      return {
        ...serveSource({ graph, runtimeFiles, styles }, sourceContext),
        preview: await createPreview(graph.entry, surroundings, getLayout(context.library), cache),
      };
    }

    let described: ReturnType<typeof describeSource> | undefined;
    return {
      module: {
        id,
        file,
        ...(written && { written: toPortable(graph.entry) }),
        imports,
        ...(css && { css }),
        stylesheets,
      },
      specifiers: packageSpecifiers(graph.own.flatMap((each) => each.links)),
      importedNames: listDemoImports(graph, context.root),
      canBeEdited,
      describeSource: () => (described ??= describeSource()),
    };
  }

  const buildOnce = memoize((file) => build(file));
  return (entry) =>
    typeof entry === 'string' ? buildOnce(entry) : build(pathOfWritten(context.root, entry), entry);
}
