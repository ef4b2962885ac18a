import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Asset, CompiledSite } from '@vitrine/docs-content';
import { toSpecifier } from '../project/paths.js';
import type { Project } from '../project/project.js';
import { DRAFT_ID } from '../workarounds/build-id.js';
import { writeApp } from './app.js';
import { getDataFiles } from './data-files.js';
import { getHead, type Head } from './head.js';
import {
  getNextOptions,
  NEXT_OPTIONS_FILE,
  STYLESHEETS_FILE,
  type NextOptions,
} from './next-options.js';
import { getRedirectPage } from './redirect-page.js';
import { getRegistryFiles } from './registry.js';
import { getShellFiles } from './shell-files.js';
import { syncFolder, writeIfChanged, type Files } from './sync-folder.js';

export interface Generated {
  nextOptions: NextOptions;
  /** Everything that the site serves apart from Next's output, the worker and `public/`. */
  assets: Asset[];
}

const json = JSON.stringify;

function getSsrModule(head: Head | undefined, renderer?: string) {
  return (
    `export const head = ${json(head)};\n` +
    (renderer
      ? `export { onServerError, renderToString } from ${json(renderer)};\n`
      : 'export const onServerError = undefined;\nexport const renderToString = undefined;\n')
  );
}

/** What `vitrine dev` adds to a site. */
interface DevState {
  /** Shown over the pages. */
  errors: Record<string, string>;
  /** The ids of the modules to bundle. */
  wanted: Set<string>;
  /** How often a page has asked for a hot update, to learn whether one reaches it. */
  pings: number;
  getStamp(data: Files): string;
}

/** Writes a compiled site as the data and the modules that Next builds it from. */
export function generate(project: Project, site: CompiledSite, dev?: DevState): Generated {
  const [defaultSite] = site.sites;
  if (!defaultSite) throw new Error('A compiled site has at least one language.');
  const building = project.mode === 'build';
  const shell = getShellFiles(defaultSite);
  const head = getHead(defaultSite, shell, site.head);
  const nextOptions = getNextOptions(project, site);
  const renderer = toSpecifier(
    project.generatedDir,
    fileURLToPath(new URL('../server/render-demo.js', import.meta.url)),
  );

  const data = getDataFiles(
    site,
    site.favicon ?? defaultSite.logo ?? shell.monogramUrl,
    dev?.errors,
  );
  const stylesheets = [...site.modules, site.library].flatMap((each) => each.stylesheets);
  const modules = site.modules.filter(({ id }) => dev?.wanted.has(id) ?? true);
  const files: Files = new Map([
    ...data,
    [STYLESHEETS_FILE, json(stylesheets)],
    ...getRegistryFiles(project, { ...site, modules }, dev?.pings),
    // In development a demo is compiled when the browser asks for it, and not before.
    ['ssr.js', getSsrModule(head, building ? renderer : undefined)],
    ['ssr.browser.js', getSsrModule(building ? undefined : head)],
    [NEXT_OPTIONS_FILE, json(nextOptions)],
  ]);
  // Last, as it is what makes Next read the rest again.
  files.set('content.js', `export const stamp = ${json(dev?.getStamp(data) ?? DRAFT_ID)};\n`);

  syncFolder(project.generatedDir, files);
  writeIfChanged(join(project.root, '.vitrine', '.gitignore'), '*\n');
  if (!project.ownApp) writeApp(project, defaultSite.routes.languages);

  const redirects = site.redirects.map(({ from, to, joinsHash }) => ({
    path: `${from}index.html`,
    read: async () => getRedirectPage(to, joinsHash, defaultSite.url),
  }));
  return { nextOptions, assets: [...site.assets, ...shell.assets, ...redirects] };
}
