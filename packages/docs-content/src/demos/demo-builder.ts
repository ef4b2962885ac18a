import { join, parse } from 'node:path';
import type { DemoVariant } from '@vitrine/docs-core';
import { createCache } from '../base/cache/cache.js';
import { hash } from '../base/cache/hash.js';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { isInside, pathFrom } from '../base/files/site-path.js';
import { memoize } from '../base/memoize.js';
import type { SiteModule, WrittenModule } from '../base/model.js';
import type { DemoContext } from '../modules/context.js';
import { createGraphReader } from '../modules/graph/read-graph.js';
import { packageSpecifiers } from '../modules/graph/walk.js';
import { STAND_INS_FILE } from '../modules/storybook/stand-ins.js';
import { parseCode } from '../modules/syntax/top-level.js';
import type { Graph, Script } from '../modules/types.js';
import { pathOfWritten, toPortable } from '../modules/written.js';
import { findStylesheet } from '../styles/find-stylesheet.js';
import { compileStyles } from './compile-styles.js';
import { listDemoImports, type DemoImport } from './demo-imports.js';
import { createDeriver } from './derive-module.js';
import { findScope } from './edit-scope.js';
import type { Entry } from './find-entries.js';
import { createFormatKey } from './javascript/format.js';
import { findRuntimeFiles, surroundingsOf } from './javascript/runtime-files.js';
import { getLayout } from './source/adapters.js';
import { createPreview } from './source/preview.js';
import { serveSource, type ServedSource } from './source/source-asset.js';
import { createExampleFinder } from './stories/library-files.js';
import type { StoryInfo } from './stories/story-info.js';
import { findIdleImports } from './stories/unsupported.js';

export interface BuiltEntry {
  module: SiteModule;
  /** The source that a reader sees first. */
  entry: Script;
  /** Set for a story or a named export. It can be built again with another name and code. */
  derived?: WrittenModule;
  story?: StoryInfo;
  /** Every package specifier in its files, those of types and stylesheets too. */
  specifiers: string[];
  importedNames: DemoImport[];
  /** An editor has one copy of each package, and no bundler's plugins. */
  canBeEdited: boolean;
  warnings: Diagnostic[];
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
export type DemoBuilder = (entry: Entry | WrittenModule) => Promise<BuiltEntry>;

export function createDemoBuilder(context: DemoContext): DemoBuilder {
  const { root } = context;
  const { readGraph, readScript } = createGraphReader(context);
  const cache = createCache(root, 'demos');
  const sourceContext = {
    ...context,
    cache,
    libraryCss: findLibraryCss(context),
    formatKey: createFormatKey(context.disk),
  };
  const derive = createDeriver(sourceContext);
  const findExample = createExampleFinder(context);
  const readPreview = memoize((preview: WrittenModule) =>
    readGraph(pathOfWritten(root, preview), preview),
  );

  function listWarnings({ entry, own, standIns }: Graph, written?: WrittenModule): Diagnostic[] {
    if (standIns.length === 0) return [];
    const original = written?.derived && parseCode(join(root, written.file), written.derived.from);
    return own.flatMap((file) =>
      file.kind === 'script'
        ? findIdleImports(root, file.syntax, (file === entry && original) || file.syntax)
        : [],
    );
  }

  async function build(file: string, written?: WrittenModule): Promise<BuiltEntry> {
    const id = hash(pathFrom(root, file));
    const story = written?.derived?.story;
    const graph = await readGraph(file, written);
    const preview = story?.frame && (await readPreview(story.frame.preview));
    const runtimeFiles = findRuntimeFiles(graph);
    const { warnings, ...styles } = await compileStyles(graph, id, sourceContext);
    const { css, stylesheets } = styles;
    const shown = story ? findExample(graph, story, preview) : graph.own;
    const { isWhole, ...scope } = findScope(runtimeFiles, shown, written, context);
    const standIns = [...graph.standIns, ...(preview?.standIns ?? [])];
    const outside = [...graph.own, ...(preview?.own ?? [])]
      .map(({ path }) => path)
      .filter((path) => !isInside(root, path) && path !== STAND_INS_FILE);
    const toDerived = ({ file: from, code }: WrittenModule) => ({ file: join(root, from), code });

    async function describeSource() {
      const surroundings = surroundingsOf(graph.entry, runtimeFiles);
      const layout = { ...getLayout(context.library), subject: story?.subject };
      return {
        ...serveSource(
          { graph, runtimeFiles, styles, shown, bundled: scope.bundled },
          sourceContext,
        ),
        preview: await createPreview(graph.entry, surroundings, layout, cache),
      };
    }

    let described: ReturnType<typeof describeSource> | undefined;
    return {
      module: {
        id,
        file: written?.derived ? `${join(root, written.file)}#${parse(written.name).name}` : file,
        ...(written &&
          (written.derived
            ? { derived: toDerived(written) }
            : { written: toPortable(graph.entry) })),
        ...(story?.frame && {
          frame: { ...toDerived(story.frame.preview), context: story.frame.context },
        }),
        ...(standIns.length > 0 && { standIns }),
        ...(outside.length > 0 && { outside }),
        ...scope,
        ...(css && { css }),
        stylesheets,
      },
      entry: graph.entry,
      derived: written?.derived && written,
      specifiers: packageSpecifiers(graph.own.flatMap((each) => each.links)),
      importedNames: listDemoImports(graph, root),
      canBeEdited: isWhole,
      warnings: [
        ...warnings,
        ...listWarnings(graph, written),
        ...(preview ? listWarnings(preview, story?.frame?.preview) : []),
      ],
      describeSource: () => (described ??= describeSource()),
    };
  }

  const buildWritten = (written: WrittenModule) => build(pathOfWritten(root, written), written);
  const buildersOf = memoize((file) =>
    memoize(async (exportName: string | undefined) => {
      const script = await readScript(file);
      const derived = await derive(script.syntax, exportName);
      if (!derived) return build(file);
      const built = await buildWritten(derived.module);
      return { ...built, story: derived.story, warnings: [...derived.warnings, ...built.warnings] };
    }),
  );
  return (entry) =>
    'code' in entry ? buildWritten(entry) : buildersOf(entry.file)(entry.exportName);
}
