import { dirname, join, sep } from 'node:path';
import type { CompiledSite } from '@vitrine/docs-content';
import type { Project } from './project.js';

export const NEXT_OPTIONS_FILE = 'next-options.json';

/** Compiling lazily makes Next reload the open page now and then, and saves a small site nothing. */
const FEW_DEMOS = 30;

/** What `withVitrine` needs to know. Next reads it once, so a change takes a restart. */
export interface NextOptions {
  project: Project;
  basePath: string;
  env: Record<string, string>;
  buildId: string;
  /** Folders and files whose stylesheets we compile ourselves, and keep from the bundler. */
  scopedStyles: string[];
  /** Whether `vitrine dev` compiles each demo when it is first seen, and not all at the start. */
  compileLazily: boolean;
  loaders: CompiledSite['library']['loaders'];
}

/** The nearest folder that holds the files too, as a library may lie outside the site's workspace. */
function widen(folder: string, files: string[]): string {
  const holdsAll = files.every((file) => file.startsWith(join(folder, sep)));
  return holdsAll || dirname(folder) === folder ? folder : widen(dirname(folder), files);
}

export function getNextOptions(project: Project, site: CompiledSite, buildId: string): NextOptions {
  const content = join(project.root, 'content', sep);
  const elsewhere = [...site.modules, site.library]
    .flatMap(({ stylesheets }) => stylesheets.map(({ file }) => file))
    .filter((file) => !file.startsWith(content));
  return {
    project: { ...project, bundlerRoot: widen(project.bundlerRoot, site.library.sources) },
    basePath: site.sites[0]?.routes.basePath ?? '',
    env: site.env,
    buildId,
    compileLazily: site.modules.length > FEW_DEMOS,
    scopedStyles: [content, ...new Set(elsewhere)],
    loaders: site.library.loaders,
  };
}
