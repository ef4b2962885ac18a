import {
  deriveTitle,
  encodePath,
  escapeHtml,
  getHref,
  getStylesheets,
  matchProduct,
  pruneNavigation,
  type PageModel,
} from '@vitrine/docs-core';
import { renderPage, type RenderedPage } from '../pages/render-page.js';
import type { Edition } from './edition.js';
import { localize } from './languages.js';
import { getFile, type LoadedFile, type LoadedPage } from './load-page.js';

/** By language. A watcher keeps the files that are not edited, and so these too. */
const renderings = new WeakMap<LoadedFile, Map<string, RenderedPage>>();

function renderFile(file: LoadedFile, { language, t }: Edition): RenderedPage {
  const { parsed, links, images, blocks } = file;
  const known = renderings.get(file) ?? new Map<string, RenderedPage>();
  const rendered =
    known.get(language) ??
    renderPage(parsed, {
      t,
      resolveLink: (url) => links.get(url)?.(language) ?? url,
      resolveImage: (url) => images.get(url) ?? { src: url },
      blocks: blocks.map((createBlock) => createBlock?.(language)),
    });
  renderings.set(file, known.set(language, rendered));
  return rendered;
}

export function createPageModel(page: LoadedPage, edition: Edition): PageModel {
  const { config, language, readingOrder } = edition;
  const content = getFile(page, language);
  const { file, parsed } = content;
  const rendered = renderFile(content, edition);
  const position = edition.positions.get(page.key);
  const [previous, own, next] = [-1, 0, 1].map((offset) =>
    position === undefined ? undefined : readingOrder[position + offset]?.link,
  );
  const title = parsed.title ?? own?.title ?? (deriveTitle(page.path) || config.title);
  const { description } = parsed;
  return {
    ...describeRoute(page.path, edition),
    contentLanguage: content.language,
    kind: page.kind,
    title,
    titleId: parsed.titleId,
    titleHtml: rendered.titleHtml ?? escapeHtml(title),
    description,
    descriptionHtml: rendered.descriptionHtml ?? (description && escapeHtml(description)),
    body: rendered.body,
    toc: parsed.toc,
    disableAd: parsed.frontMatter.disableAd ?? page.files[0].parsed.frontMatter.disableAd,
    editUrl: config.editUrl && config.editUrl.replace(/[^/=]$/, '$&/') + encodeFile(file),
    previous,
    next,
    ...(page.kind === 'playground' ? { navigation: [] } : describeNavigation(edition, page.key)),
  };
}

export function createNotFoundModel(edition: Edition): PageModel {
  const title = edition.t('notFound.title');
  return {
    ...describeRoute('/404/', edition),
    contentLanguage: edition.language,
    kind: 'not-found',
    title,
    titleId: 'not-found',
    titleHtml: escapeHtml(title),
    body: [],
    toc: [],
    disableAd: true,
    ...describeNavigation(edition),
  };
}

function describeNavigation(edition: Edition, key?: string) {
  const navigation = pruneNavigation(edition.navigation, key);
  const isCut = navigation.length < edition.navigation.length;
  return { navigation, ...(isCut && { navigationIsCut: true as const }) };
}

/** The part of a page that follows from its path alone. */
function describeRoute(path: string, { config, rules, language }: Edition) {
  const { product, categoryId } = matchProduct(path, config.products, config.categories);
  return {
    path,
    href: getHref(encodePath(path), language, rules),
    language,
    productId: product?.id,
    productCategoryId: categoryId,
    productIdentifier: {
      metadata: localize(product?.metadata, language, rules.languages),
      name: localize(product?.name, language, rules.languages) ?? config.title,
      versions: product ? (product.versions ?? []) : config.versions,
    },
    stylesheets: getStylesheets(path, config.stylesheets, rules),
  } satisfies Partial<PageModel>;
}

/** Safe in a query too, where some hosts take the file. */
function encodeFile(file: string): string {
  return file.split('/').map(encodeURIComponent).join('/');
}
