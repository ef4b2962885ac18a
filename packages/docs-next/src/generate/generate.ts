import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Asset, CompiledSite } from '@vitrine/docs-content';
import type { PageModel } from '@vitrine/docs-core';
import { getWorkerAssets } from '../offline/worker-assets.js';
import { toSpecifier } from '../project/paths.js';
import type { Project } from '../project/project.js';
import { getEditionFile, getPageFile, NOT_FOUND_PATH, type Edition } from '../project/site-data.js';
import { DRAFT_ID } from '../workarounds/build-id.js';
import { writeApp } from './app.js';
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
  /** Everything that the site serves apart from Next's output and `public/`. */
  assets: Asset[];
}

const json = JSON.stringify;
const getRoutePath = ({ kind, path }: PageModel) => (kind === 'not-found' ? NOT_FOUND_PATH : path);

/** The browser has the rows of an API table as HTML, and no use for them as data. */
function forBrowser(page: PageModel): PageModel {
  const body = page.body.map((block) =>
    block.type === 'api' ? { ...block, sections: [] } : block,
  );
  return { ...page, body };
}

function getDataFiles({ sites, pages, modules, library }: CompiledSite, favicon: string): Files {
  const files: Files = new Map(
    pages.map((page) => [getPageFile(page.language, getRoutePath(page)), json(forBrowser(page))]),
  );
  for (const site of sites) {
    const paths = pages.filter(({ language }) => language === site.language).map(getRoutePath);
    files.set(getEditionFile(site.language), json({ site, favicon, paths } satisfies Edition));
  }
  return files.set(
    STYLESHEETS_FILE,
    json([...modules, library].flatMap(({ stylesheets }) => stylesheets)),
  );
}

function getSsrModule(head: Head | undefined, renderer?: string) {
  return (
    `export const head = ${json(head)};\n` +
    (renderer
      ? `export { onServerError, renderToString } from ${json(renderer)};\n`
      : 'export const onServerError = undefined;\nexport const renderToString = undefined;\n')
  );
}

/**
 * Writes a compiled site as the data and the modules that Next builds it from. `errors` are shown
 * over the pages of `vitrine dev`.
 */
export function generate(
  project: Project,
  site: CompiledSite,
  errors: Record<string, string> = {},
): Generated {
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

  const files: Files = new Map([
    ...getDataFiles(site, site.favicon ?? defaultSite.logo ?? shell.monogramUrl),
    ...getRegistryFiles(project, site),
    // In development a demo is compiled when the browser asks for it, and not before.
    ['ssr.js', getSsrModule(head, building ? renderer : undefined)],
    ['ssr.browser.js', getSsrModule(building ? undefined : head)],
    [NEXT_OPTIONS_FILE, json(nextOptions)],
  ]);
  const stamp = building
    ? DRAFT_ID
    : createHash('sha1')
        .update([...files.values()].join())
        .digest('hex');
  // Last, as it is what makes Next read the rest again.
  files.set(
    'content.js',
    `export const stamp = ${json(stamp)};\nexport const buildErrors = ${json(errors)};\n`,
  );

  syncFolder(project.generatedDir, files);
  writeIfChanged(join(project.root, '.vitrine', '.gitignore'), '*\n');
  if (!project.ownApp) writeApp(project, defaultSite.routes.languages);

  const redirects = site.redirects.map(({ from, to }) => ({
    path: `${from}index.html`,
    read: async () => getRedirectPage(to),
  }));
  const workers = building ? getWorkerAssets(site.sites, DRAFT_ID) : [];
  return { nextOptions, assets: [...site.assets, ...shell.assets, ...redirects, ...workers] };
}
