import type { SiteModule } from '../base/model.js';
import type { DemoContext } from '../modules/context.js';
import { createResolver } from '../modules/resolve/resolver.js';
import { writeStandIns } from '../modules/storybook/stand-ins.js';
import { pageOfWritten } from '../modules/written.js';
import { findStylesheet } from '../styles/find-stylesheet.js';
import { findImportedFiles, followSource } from './follow-source.js';
import { findProviderImports, isScript, readScript } from './read-script.js';

export interface LibraryFiles {
  /** Those of the config, then those that the demo provider, the stories' preview file and the library's source import. */
  stylesheets: string[];
  /** Every file of the workspace that the bundler reads for them. */
  sources: string[];
  /** The module that stands in for Storybook, if any of them or of the demos needs it. */
  standIns?: string;
  /** The scripts among those, the demos' own, and the pages that hold code. */
  listScripts(): string[];
}

/** A module that is written in a page has no file, but may import some. */
const listOwnFiles = ({ file, written, derived }: SiteModule) =>
  written?.flatMap((part) => (typeof part === 'string' ? [] : part.file)) ?? derived?.file ?? file;

/** Through the bundler, a stylesheet would be global, late for the first paint, and absent from iframes. */
export function findLibraryFiles(
  modules: SiteModule[],
  client: string | undefined,
  context: DemoContext,
): LibraryFiles {
  const resolve = createResolver(context, 'library');
  const frame = modules.find((module) => module.frame)?.frame;
  const entries = [
    ...(client ? findImportedFiles(findProviderImports(client), client, resolve) : []),
    ...(frame
      ? findImportedFiles(readScript(`${frame.file}.tsx`, frame.code).imports, frame.file, resolve)
      : []),
    ...modules.flatMap(({ imports, importers, file }) =>
      imports.flatMap((each) => findImportedFiles([each], importers?.[each] ?? file, resolve)),
    ),
  ];
  const sources = followSource(entries, resolve);
  const configured = context.library.css.map((specifier) => findStylesheet(specifier, context));

  const pages = modules.flatMap(({ file, written }) => (written ? pageOfWritten(file) : []));
  const names = [
    ...modules.flatMap(({ standIns = [] }) => standIns),
    ...sources.filter(isScript).flatMap((file) => readScript(file).standIns),
    ...(frame ? [{ name: 'createFrame', isType: false }] : []),
  ];
  let scripts: string[] | undefined;
  return {
    stylesheets: [...new Set([...configured, ...sources.filter((file) => file.endsWith('.css'))])],
    sources,
    ...(names.length > 0 && { standIns: writeStandIns(names) }),
    listScripts: () =>
      (scripts ??= followSource(
        [...entries, ...modules.flatMap(listOwnFiles), ...(frame ? [frame.file] : [])],
        resolve,
      )
        .filter(isScript)
        .concat(pages)),
  };
}
