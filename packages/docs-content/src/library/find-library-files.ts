import { findClientConfig } from '../base/files/find-client-config.js';
import type { SiteModule } from '../base/model.js';
import type { DemoContext } from '../modules/context.js';
import { createResolver } from '../modules/resolve/resolver.js';
import { pageOfWritten } from '../modules/written.js';
import { findStylesheet } from '../styles/find-stylesheet.js';
import { findImportedFiles, followSource } from './follow-source.js';
import { findProviderImports, isScript } from './read-script.js';

export interface LibraryFiles {
  /** Those of the config, then those that the demo provider and the library's source import. */
  stylesheets: string[];
  /** Every file of the workspace that the bundler reads for them. */
  sources: string[];
  /** The scripts among those, the demos' own, and the pages that hold code. */
  listScripts(): string[];
}

/** A module that is written in a page has no file, but may import some. */
const listOwnFiles = ({ file, written }: SiteModule) =>
  written?.flatMap((part) => (typeof part === 'string' ? [] : part.file)) ?? file;

/** Through the bundler, a stylesheet would be global, late for the first paint, and absent from iframes. */
export function findLibraryFiles(modules: SiteModule[], context: DemoContext): LibraryFiles {
  const resolve = createResolver(context, 'library');
  const client = findClientConfig(context.root);
  const entries = [
    ...(client ? findImportedFiles(findProviderImports(client), client, resolve) : []),
    ...modules.flatMap(({ imports, file }) => findImportedFiles(imports, file, resolve)),
  ];
  const sources = followSource(entries, resolve);
  const configured = context.library.css.map((specifier) => findStylesheet(specifier, context));

  const pages = modules.flatMap(({ file, written }) => (written ? pageOfWritten(file) : []));
  let scripts: string[] | undefined;
  return {
    stylesheets: [...new Set([...configured, ...sources.filter((file) => file.endsWith('.css'))])],
    sources,
    listScripts: () =>
      (scripts ??= followSource([...entries, ...modules.flatMap(listOwnFiles)], resolve)
        .filter(isScript)
        .concat(pages)),
  };
}
