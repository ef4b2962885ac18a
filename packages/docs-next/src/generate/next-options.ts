import type { CompiledSite } from '@vitrine/docs-content';
import { widen, type Project } from '../project/project.js';

export const NEXT_OPTIONS_FILE = 'next-options.json';
/** The stylesheets that we compile ourselves, and keep from the bundler. */
export const STYLESHEETS_FILE = 'stylesheets.json';

/** What `withVitrine` needs to know. Next reads it once, so a change takes a restart. */
export interface NextOptions {
  project: Project;
  basePath: string;
  env: Record<string, string>;
  loaders: CompiledSite['library']['loaders'];
  /** The imports that get Storybook's stand-ins. */
  storybook: string[];
}

export function getNextOptions(project: Project, site: CompiledSite): NextOptions {
  return {
    project: { ...project, bundlerRoot: widen(project.bundlerRoot, site.library.sources) },
    basePath: site.sites[0]?.routes.basePath ?? '',
    env: site.env,
    loaders: site.library.loaders,
    storybook: site.library.storybook.patterns,
  };
}
