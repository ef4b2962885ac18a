import { describeThrown } from '../../diagnostics/describe-thrown.js';
import { pathFrom } from '../../files/site-path.js';
import { formatCount, formatSize, LIMITS } from '../../limits.js';
import type { DemoContext } from '../context.js';
import { memoize } from '../memoize.js';
import { isInstalled } from '../packages/installed.js';
import { DemoError, type Problem } from '../problem.js';
import { findDefaultExport } from './default-export.js';
import { lineAt, readGraphFile } from './read-file.js';
import { createResolver } from './resolve-reference.js';
import { findScriptReferences } from './script-references.js';
import { findStylesheetReferences } from './stylesheet-references.js';
import type { Files, Graph, GraphFile } from './types.js';
import { walk } from './walk.js';

type Reading = { all: Files['all']; problems: Problem[] };

/** Gives a function that reads an entry and all that it imports. Demos share the files read. */
export function createGraphReader(context: DemoContext): (entry: string) => Promise<Graph> {
  const read = createReader(context);
  return async (entryPath) => {
    const { all, problems } = await read([entryPath]);
    const entry = all.get(entryPath);
    if (entry?.kind === 'script' && !findDefaultExport(entry.syntax)) {
      problems.push({
        cause: `${pathFrom(context.root, entryPath)}:1 has no default export.`,
        hint: 'Put "export default" before the component to show.',
      });
    }
    if (problems.length > 0 || entry?.kind !== 'script') throw new DemoError(...problems);
    return { entry, all, own: walk(entry, all, (each) => !each.package) };
  };
}

/** The same for files that are no demo's, such as stylesheets. */
export function createFilesReader(context: DemoContext): (paths: string[]) => Promise<Files> {
  const read = createReader(context);
  return async (paths) => {
    const { all, problems } = await read(paths);
    if (problems.length > 0) throw new DemoError(...problems);
    return { all, own: [...all.values()].filter(({ path }) => !isInstalled(path)) };
  };
}

function createReader(context: DemoContext): (paths: string[]) => Promise<Reading> {
  const resolve = createResolver(context);
  const labelOf = (path: string) => pathFrom(context.root, path);

  const load = memoize(async (path): Promise<{ file?: GraphFile; problems: Problem[] }> => {
    context.watch(path);
    try {
      const file = await readGraphFile(path, labelOf(path));
      return { file, problems: link(file) };
    } catch (error) {
      if (error instanceof DemoError) return { problems: error.problems };
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      const cause = `${labelOf(path)} cannot be read. ${describeThrown(error)}`;
      return { problems: [{ cause, hint: "Check the file's permissions." }] };
    }
  });

  function link(file: GraphFile): Problem[] {
    if (file.kind !== 'script' && file.kind !== 'stylesheet') return [];
    const references =
      file.kind === 'script'
        ? findScriptReferences(file.syntax)
        : findStylesheetReferences(file.text);

    const problems: Problem[] = [];
    for (const reference of references) {
      const result = resolve(reference, file);
      if ('cause' in result) {
        const place = `${labelOf(file.path)}:${lineAt(file.text, reference.start)}`;
        const verb = reference.use === 'url' ? 'refers to' : 'imports';
        const cause = `${place} ${verb} "${reference.specifier}", ${result.cause}`;
        problems.push({ cause, hint: result.hint });
      } else {
        file.links.push(result);
      }
    }
    return problems;
  }

  return async (first) => {
    const all = new Map<string, GraphFile>();
    const problems: Problem[] = [];
    // A set's iterator also visits what is added on the way.
    const paths = new Set(first);
    let bytes = 0;
    for (const path of paths) {
      const loaded = await load(path);
      problems.push(...loaded.problems);
      if (!loaded.file) continue;
      all.set(path, loaded.file);
      bytes += Buffer.byteLength(
        loaded.file.kind === 'media' ? loaded.file.bytes : loaded.file.text,
      );
      if (bytes > LIMITS.demoBytes) {
        throw new DemoError({
          cause: `${labelOf(first[0] ?? path)} and its files are larger than ${formatSize(LIMITS.demoBytes)} together.`,
          hint: 'Move the data and the media to public/, and load them from there.',
        });
      }
      for (const { file } of loaded.file.links) if (file) paths.add(file);
      if (paths.size - first.length >= LIMITS.demoFiles) {
        throw new DemoError({
          cause: `${labelOf(first[0] ?? path)} reaches more than ${formatCount(LIMITS.demoFiles)} files.`,
          hint: 'Import your library by its package name, so that its files are not part of the demo.',
        });
      }
    }
    return { all, problems };
  };
}
