import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { ComponentBlock, DemoBlock } from '@vitrine/docs-core';
import type { Cache } from '../base/cache/cache.js';
import type { Report } from '../base/diagnostics/diagnostic.js';
import { readInput } from '../base/files/read-input.js';
import { readSource } from '../base/files/read-source.js';
import { isFile } from '../base/files/site-path.js';
import { LIMITS } from '../base/limits.js';
import type { Href } from '../base/site-urls.js';
import type { createDemoCompiler } from '../demos/demo-compiler.js';
import { parseHead, type PageHead } from '../pages/parse-head.js';
import { parsePage, type PageInput, type ParsedPage } from '../pages/parse-page.js';
import type { Plugins } from '../pages/plugins/plugins.js';
import type { ApiSubject } from '../reference/reference.js';
import type { PageFile, SourcePage } from './find-pages.js';
import type { Image, References } from './references.js';

/** A file with everything that it refers to resolved, ready to render in any language. */
export interface LoadedFile extends PageFile {
  parsed: ParsedPage;
  links: Map<string, Href>;
  images: Map<string, Image>;
  /** In the order of the directives. */
  blocks: (((language: string) => DemoBlock | ComponentBlock) | undefined)[];
}

export interface LoadedPage extends SourcePage<LoadedFile> {
  /** What a generated page of the API reference shows. Its files hold only a title. */
  api?: ApiSubject;
}

export interface PageLoader {
  root: string;
  cache: Cache;
  plugins?: Plugins;
  demos: ReturnType<typeof createDemoCompiler>;
  references: References;
  report: Report;
}

/** Gives nothing when no file of the page can be read, which is reported. */
export async function loadPage(
  page: SourcePage,
  loader: PageLoader,
): Promise<LoadedPage | undefined> {
  const files = await Promise.all(page.files.map((file) => loadFile(file, page.path, loader)));
  const [original, ...translations] = files.filter((file) => file !== undefined);
  return original && { ...page, files: [original, ...translations] };
}

/** The file that a reader of a language sees. */
export function getFile({ files }: LoadedPage, language: string): LoadedFile {
  return files.find((file) => file.language === language) ?? files[0];
}

function parseThroughCache(input: PageInput, cache: Cache): Promise<ParsedPage> {
  const { file, source, plugins } = input;
  const parse = () => parsePage(input);
  if (!plugins) return cache.get([file, source], parse);
  // A plugin that failed may have met a passing fault, as of the network.
  const isFresh = ({ diagnostics }: ParsedPage) =>
    plugins.key !== undefined && diagnostics.every(({ severity }) => severity !== 'error');
  return cache.get([file, source, plugins.key ?? ''], parse, isFresh);
}

async function loadFile(
  { file, language }: PageFile,
  path: string,
  { root, cache, plugins, demos, references, report }: PageLoader,
): Promise<LoadedFile | undefined> {
  const source = await readSource(root, file, report);
  if (source === undefined) return undefined;
  const parsed = await parseThroughCache({ file, source, plugins }, cache);
  for (const diagnostic of parsed.diagnostics) report(diagnostic);
  return {
    file,
    language,
    parsed,
    links: new Map(
      parsed.links.map(({ url, line }) => [url, references.resolveLink(url, { file, line, path })]),
    ),
    images: new Map(
      parsed.images.map(({ url, line }) => [
        url,
        references.resolveImage(url, { file, line, path }),
      ]),
    ),
    blocks: await Promise.all(parsed.directives.map((item) => demos.compile(item, file))),
  };
}

/** A file of which only the top is known, which is all that the navigation needs. */
export function toOutline(
  { file, language }: PageFile,
  head: Partial<PageHead> & { titleId?: string },
): LoadedFile {
  const parsed: ParsedPage = {
    frontMatter: head.frontMatter ?? { components: [], hooks: [] },
    title: head.title,
    titleId: head.titleId ?? '',
    plan: head.plan,
    toc: [],
    anchors: [],
    directives: [],
    links: [],
    images: [],
    diagnostics: [],
    template: { body: [] },
    sections: [{ depth: 0, id: '', title: '', text: '', code: '' }],
    twin: { body: [] },
  };
  return { file, language, parsed, links: new Map(), images: new Map(), blocks: [] };
}

/** Reads the top of each file that is not `known`. What is wrong in one shows once its page is loaded. */
export async function outlinePage(
  page: SourcePage,
  root: string,
  known: Map<string, PageHead>,
): Promise<LoadedPage> {
  async function outline(file: PageFile) {
    const head = known.get(file.file) ?? (await parseHead(readQuietly(join(root, file.file))));
    known.set(file.file, head);
    return toOutline(file, head);
  }
  const [original, ...translations] = page.files;
  return {
    ...page,
    files: [await outline(original), ...(await Promise.all(translations.map(outline)))],
  };
}

function readQuietly(file: string): string {
  return (isFile(file) && statSync(file).size <= LIMITS.pageBytes && readInput(file)) || '';
}
