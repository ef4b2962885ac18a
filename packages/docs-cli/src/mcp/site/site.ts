import {
  CHANGES_PATH,
  encodePath,
  type ChangesFile,
  type McpIndex,
  type McpPageDetails,
} from '@vitrine/docs-core';
import type { ZodType } from 'zod';
import type { Source } from '../source/source.js';
import { CHANGES, DETAILS, parseFile } from './formats.js';

export type Release = ChangesFile['releases'][number];
export type Page = McpIndex['pages'][number];

/** One deploy of a site. */
export interface Site {
  index: McpIndex;
  /** The address of its root, with no final slash. For a folder with no `url`, only the base path. */
  root: string;
  defaultLanguage: string;
  /** Reads a file whose name changes with its content, once. */
  readJson<Data>(path: string, format: ZodType<Data>): Promise<Data>;
  readDetails(page: Page): Promise<McpPageDetails>;
  readTwin(page: Page, language: string): Promise<string>;
  readReleases(): Promise<Release[]>;
  getUrl(path: string, language?: string, anchor?: string): string;
  /** The whole address of a link of the site's own, which has the base path. */
  resolveHref(href: string): string;
}

export function createSite(source: Source, index: McpIndex): Site {
  const base = encodePath(index.basePath);
  const root = source.url ?? (index.url ?? '') + base;
  const defaultLanguage = index.languages[0]?.code ?? '';
  const files = new Map<string, Promise<unknown>>();
  const inLanguage = (path: string, language: string) =>
    language === defaultLanguage ? path : `/${language}${path}`;

  async function read(path: string) {
    const text = await source.read(path);
    if (text === undefined) throw new Error(`The site has no ${path}: its deploy is incomplete.`);
    return text;
  }

  function readJson<Data>(path: string, format: ZodType<Data>) {
    let file = files.get(path);
    if (!file) {
      file = read(path).then((text) => parseFile(path, text, format));
      file.catch(() => files.delete(path));
      files.set(path, file);
    }
    return file as Promise<Data>;
  }

  return {
    index,
    root,
    defaultLanguage,
    readJson,
    async readDetails({ path, details }) {
      const { pages } = await readJson(index.detailFiles[details] ?? '', DETAILS);
      return pages[path] ?? { headings: {}, members: [], shared: [] };
    },
    async readTwin({ path }, language) {
      return (await read(`${inLanguage(path, language)}index.html.md`)).replaceAll('\r\n', '\n');
    },
    async readReleases() {
      const text = await source.read(CHANGES_PATH);
      return text === undefined ? [] : parseFile(CHANGES_PATH, text, CHANGES).releases;
    },
    getUrl: (path, language = defaultLanguage, anchor = '') =>
      root + encodePath(inLanguage(path, language)) + (anchor && `#${encodeURIComponent(anchor)}`),
    resolveHref: (href) => (href.startsWith(`${base}/`) ? root + href.slice(base.length) : href),
  };
}
