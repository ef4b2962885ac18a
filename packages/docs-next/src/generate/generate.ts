import { join } from 'node:path';
import type { Asset, CompiledSite } from '@vitrine/docs-content';
import type { PageModel } from '@vitrine/docs-core';
import { getWorkerAssets } from '../offline/worker-assets.js';
import { getEditionFile, getPageFile, NOT_FOUND_PATH, type Edition } from '../routes/site-data.js';
import { writeApp } from './app.js';
import { getBuildId } from './build-id.js';
import { withDraftUrls } from './draft-urls.js';
import { getHead, type Head } from './head.js';
import { getNextOptions, NEXT_OPTIONS_FILE, type NextOptions } from './next-options.js';
import type { Project } from './project.js';
import { getRedirectPage } from './redirect-page.js';
import { getRegistryFiles } from './registry.js';
import { getShellFiles } from './shell-files.js';
import { syncFolder, writeIfChanged, type Files } from './sync-folder.js';

export interface Generated {
  nextOptions: NextOptions;
  /** Everything that the site serves apart from Next's output and `public/`. */
  assets: Asset[];
  stamp: string;
}

const STYLESHEETS_FILE = 'stylesheets.json';

const json = JSON.stringify;
const getRoutePath = ({ kind, path }: PageModel) => (kind === 'not-found' ? NOT_FOUND_PATH : path);

/** The browser has the rows of an API table as HTML, and no use for them as data. */
function forBrowser(page: PageModel): PageModel {
  const body = page.body.map((block) =>
    block.type === 'api' ? { ...block, sections: [] } : block,
  );
  return { ...page, body };
}

export function getDataFile(page: PageModel): string {
  return getPageFile(page.language, getRoutePath(page));
}

function getDataFiles(
  { sites, pages, modules, library }: CompiledSite,
  favicon: string,
  only?: Set<string>,
): Files {
  const files: Files = new Map();
  for (const page of pages) {
    const file = getDataFile(page);
    if (!only || only.has(file)) files.set(file, json(forBrowser(page)));
  }
  for (const site of sites) {
    const paths = pages.filter(({ language }) => language === site.language).map(getRoutePath);
    files.set(getEditionFile(site.language), json({ site, favicon, paths } satisfies Edition));
  }
  const classNames = [...modules, library].flatMap(({ stylesheets }) => stylesheets);
  files.set(STYLESHEETS_FILE, json(classNames.filter(({ exports }) => exports)));
  return files;
}

function getSsrModule(head: Head | undefined, renderDemos: boolean) {
  return (
    `export const head = ${json(head)};\n` +
    (renderDemos
      ? "export { renderToString } from 'react-dom/server';\n"
      : 'export const renderToString = undefined;\n')
  );
}

const getContentModule = (stamp: string, buildError?: string) =>
  `export const stamp = ${json(stamp)};\nexport const buildError = ${json(buildError)};\n`;

/** Has the open pages of `vitrine dev` show what is wrong, over their last good content. */
export function writeBuildError(project: Project, { stamp }: Generated, message: string): void {
  writeIfChanged(join(project.generatedDir, 'content.js'), getContentModule(stamp, message));
}

/** Writes a page that `generate` has left out. */
export function writePage(project: Project, page: PageModel): void {
  writeIfChanged(join(project.generatedDir, getDataFile(page)), json(forBrowser(page)));
}

/**
 * Writes a compiled site as the data and the modules that Next builds it from.
 * `only` limits its pages to those with these data files.
 */
export function generate(project: Project, site: CompiledSite, only?: Set<string>): Generated {
  const [defaultSite] = site.sites;
  if (!defaultSite) throw new Error('A compiled site has at least one language.');
  const shell = getShellFiles(defaultSite);
  const head = getHead(defaultSite, shell, site.head);

  const building = project.mode === 'build';
  const sites = building ? site.sites.map(withDraftUrls) : site.sites;

  const data = getDataFiles(
    { ...site, sites },
    site.favicon ?? defaultSite.logo ?? shell.monogramUrl,
    only,
  );
  const code: Files = new Map([
    ...getRegistryFiles(project, site),
    // In development a demo is compiled when the browser asks for it, and not before.
    ['ssr.js', getSsrModule(head, building)],
    ['ssr.browser.js', getSsrModule(building ? undefined : head, false)],
  ]);
  const files: Files = new Map([...data, ...code]);
  // A build's stamp leaves out the pages, so that the others need no rendering when one is edited.
  const shared = [json([sites, site.favicon]), data.get(STYLESHEETS_FILE) ?? '', ...code.values()];
  const stamp = getBuildId(project, site, building ? shared : [...files.values()]);
  const nextOptions = getNextOptions(project, site, building ? stamp : 'dev');
  files.set(NEXT_OPTIONS_FILE, json(nextOptions));
  // Last, as it is what makes Next read the rest again.
  files.set('content.js', getContentModule(stamp));

  syncFolder(project.generatedDir, files);
  writeIfChanged(join(project.root, '.vitrine', '.gitignore'), '*\n');
  if (!project.ownApp) writeApp(project, defaultSite.routes.languages);

  const redirects = site.redirects.map(({ from, to }) => ({
    path: `${from}index.html`,
    read: async () => getRedirectPage(to),
  }));
  const workers = building ? getWorkerAssets(site.sites, stamp) : [];
  return {
    nextOptions,
    stamp,
    assets: [...site.assets, ...shell.assets, ...redirects, ...workers],
  };
}
