import type { CompiledSite } from '@vitrine/docs-content';
import { listBlocks, type PageModel } from '@vitrine/docs-core';
import { FRAME_PATH } from '../project/frame-path.js';
import {
  getEditionFile,
  getPageFile,
  NOT_FOUND_PATH,
  type Edition,
  type PageData,
} from '../project/site-data.js';
import type { Files } from './sync-folder.js';

const getRoutePath = ({ kind, path }: PageModel) => (kind === 'not-found' ? NOT_FOUND_PATH : path);

/** The browser has the rows of an API table as HTML, and no use for them as data. */
function forBrowser(page: PageModel): PageModel {
  if (!listBlocks(page.body).some(({ type }) => type === 'api')) return page;
  const body = structuredClone(page.body);
  for (const block of listBlocks(body)) if (block.type === 'api') block.sections = [];
  return { ...page, body };
}

/** What the routes read. Only development has `errors`, by a page's `href` and under `''` for all. */
export function getDataFiles(
  { sites, pages, modules }: CompiledSite,
  favicon: string,
  errors?: Record<string, string>,
): Files {
  const files: Files = new Map();
  for (const page of pages) {
    const buildError = [errors?.[''], errors?.[page.href]].filter(Boolean).join('\n') || undefined;
    const data: PageData = { ...forBrowser(page), buildError };
    files.set(getPageFile(page.language, getRoutePath(page)), JSON.stringify(data));
  }
  for (const site of sites) {
    const exported = errors ? [] : pages.filter(({ language }) => language === site.language);
    const edition: Edition = { site, favicon, paths: exported.map(getRoutePath) };
    if (!errors && modules.length > 0) edition.paths.push(FRAME_PATH);
    files.set(getEditionFile(site.language), JSON.stringify(edition));
  }
  return files;
}
