import { describeThrown } from '../../base/diagnostics/describe-thrown.js';
import type { Problem } from '../../base/diagnostics/diagnostic.js';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { lineAt } from '../../base/files/read-text.js';
import { pathFrom } from '../../base/files/site-path.js';
import { formatCount, formatSize, LIMITS } from '../../base/limits.js';
import { memoize } from '../../base/memoize.js';
import type { WrittenModule } from '../../base/model.js';
import type { DemoContext } from '../context.js';
import { isInstalled } from '../packages/installed.js';
import { listStorybookImports, STAND_INS_FILE, writeStandIns } from '../storybook/stand-ins.js';
import { findDefaultExport } from '../syntax/default-export.js';
import { findScriptReferences } from '../syntax/script-references.js';
import { findStylesheetReferences } from '../syntax/stylesheet-references.js';
import type { Files, Graph, GraphFile, Script } from '../types.js';
import { createLinker } from './link-reference.js';
import { readGraphFile, toScript } from './read-file.js';
import { walk } from './walk.js';

type Reading = { all: Files['all']; problems: Problem[] };

export interface GraphReader {
  /** An entry and all that it imports. */
  readGraph(entry: string, written?: WrittenModule): Promise<Graph>;
  /** One script, whether or not its imports lead anywhere. */
  readScript(path: string): Promise<Script>;
}

/** Demos share the files read. */
export function createGraphReader(context: DemoContext): GraphReader {
  const { read, loadOnce } = createReader(context);
  const writeOnce = memoize((json) => writeStandIns(JSON.parse(json) as Graph['standIns']));

  return {
    async readScript(path) {
      const { file, problems } = await loadOnce(path);
      if (file?.kind !== 'script') throw new ProblemError(...problems);
      return file;
    },
    async readGraph(entryPath, written) {
      const { all, problems } = await read([entryPath], written);
      const entry = all.get(entryPath);
      if (entry?.kind === 'script' && !findDefaultExport(entry.syntax)) {
        problems.push({
          code: 'demo-file',
          message: `${written ? 'it' : `${pathFrom(context.root, entryPath)}:1`} has no default export.`,
          hint: 'Put "export default" before the component to show.',
        });
      }
      if (problems.length > 0 || entry?.kind !== 'script') throw new ProblemError(...problems);

      const users = [...all.values()].filter(({ links }) =>
        links.some(({ file }) => file === STAND_INS_FILE),
      );
      const standIns = users
        .flatMap((file) => (file.kind === 'script' ? listStorybookImports(file.syntax) : []))
        .map(({ name, isType }) => ({ name, isType }));
      if (users.length > 0) {
        const script = toScript(
          STAND_INS_FILE,
          writeOnce(JSON.stringify(standIns)),
          STAND_INS_FILE,
        );
        const links = findScriptReferences(script.syntax).map((reference) => ({
          ...reference,
          package: { name: 'react', installed: context.findPackage('react', context.root) },
        }));
        all.set(STAND_INS_FILE, { ...script, links, shownAs: 'stand-ins.tsx' });
      }
      return { entry, all, standIns, own: walk(entry, all, (each) => !each.package) };
    },
  };
}

/** The same for files that are no demo's, such as stylesheets. */
export function createFilesReader(context: DemoContext): (paths: string[]) => Promise<Files> {
  const { read } = createReader(context);
  return async (paths) => {
    const { all, problems } = await read(paths);
    if (problems.length > 0) throw new ProblemError(...problems);
    return { all, own: [...all.values()].filter(({ path }) => !isInstalled(path)) };
  };
}

function createReader(context: DemoContext) {
  const linkReference = createLinker(context);
  const labelOf = (path: string) => pathFrom(context.root, path);

  const loadOnce = memoize((path) => load(path));
  async function load(
    path: string,
    written?: WrittenModule,
  ): Promise<{ file?: GraphFile; problems: Problem[] }> {
    if (!written) context.watch(path);
    const label = written?.file ?? labelOf(path);
    try {
      const file = written
        ? { ...toScript(path, written.code, label), shownAs: written.shownAs }
        : await readGraphFile(path, label);
      return { file, problems: link(file, label, written) };
    } catch (error) {
      if (error instanceof ProblemError) {
        // A problem is reported in a page, so only a line of that page is of use.
        return {
          problems: error.problems.map(({ line, ...rest }) => ({
            ...rest,
            ...(written && !written.derived && line && { line }),
          })),
        };
      }
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      const message = `${labelOf(path)} cannot be read. ${describeThrown(error)}`;
      return {
        problems: [{ code: 'unreadable-file', message, hint: "Check the file's permissions." }],
      };
    }
  }

  function link(file: GraphFile, label: string, written?: WrittenModule): Problem[] {
    if (file.kind !== 'script' && file.kind !== 'stylesheet') return [];
    const references =
      file.kind === 'script'
        ? findScriptReferences(file.syntax)
        : findStylesheetReferences(file.text);

    const problems: Problem[] = [];
    for (const reference of references) {
      const result = linkReference(reference, file.path);
      if ('message' in result) {
        const from = written?.derived?.from;
        const line = from
          ? findImportLine(from, reference.specifier)
          : lineAt(file.text, reference.start);
        const verb = reference.use === 'url' ? 'refers to' : 'imports';
        const message = `${label}:${line} ${verb} "${reference.specifier}", ${result.message}`;
        problems.push({ ...result, message, ...(written && !from && { line }) });
      } else {
        file.links.push(result);
      }
    }
    return problems;
  }

  /** With `written`, the first path is that module's. */
  async function read(first: string[], written?: WrittenModule): Promise<Reading> {
    const all = new Map<string, GraphFile>();
    const problems: Problem[] = [];
    // A set's iterator also visits what is added on the way.
    const paths = new Set(first);
    let bytes = 0;
    for (const path of paths) {
      const loaded = await (written && path === first[0] ? load(path, written) : loadOnce(path));
      problems.push(...loaded.problems);
      if (!loaded.file) continue;
      all.set(path, loaded.file);
      bytes += Buffer.byteLength(
        loaded.file.kind === 'media' ? loaded.file.bytes : loaded.file.text,
      );
      if (bytes > LIMITS.demoBytes) {
        throw new ProblemError({
          code: 'limit',
          message: `${labelOf(first[0] ?? path)} and its files are larger than ${formatSize(LIMITS.demoBytes)} together.`,
          hint: 'Move the data and the media to public/, and load them from there.',
        });
      }
      for (const { file } of loaded.file.links)
        if (file && file !== STAND_INS_FILE) paths.add(file);
      if (paths.size - first.length >= LIMITS.demoFiles) {
        throw new ProblemError({
          code: 'limit',
          message: `${labelOf(first[0] ?? path)} reaches more than ${formatCount(LIMITS.demoFiles)} files.`,
          hint: 'Import your library by its package name, so that its files are not part of the demo.',
        });
      }
    }
    return { all, problems };
  }

  return { read, loadOnce };
}

function findImportLine(text: string, specifier: string): number {
  const places = ['"', "'", '`'].map((quote) => text.indexOf(quote + specifier + quote));
  return lineAt(text, places.find((place) => place !== -1) ?? 0);
}
