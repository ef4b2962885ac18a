import {
  escapeHtml,
  findActivePage,
  parseRoute,
  type ApiSectionKind,
  type Block,
  type NavFlags,
  type PageModel,
  type SiteModel,
} from '@vitrine/docs-core';
import type { SearchEntry } from '@vitrine/docs-core/search';

export interface SourceRow extends SearchEntry {
  inherited: boolean;
}

/** All that the index takes from a page. It is cheap to gather, and its hash names the index. */
export interface Source {
  href: string;
  language: string;
  productId?: string;
  isApi: boolean;
  titleHtml: string;
  /** Its other names: in the navigation, in the browser's tab, and in code. */
  aliases: string[];
  /** Its name in the navigation, when that is translated and the page is not. */
  translatedName?: string;
  slug: string;
  place: string[];
  flags: NavFlags;
  html: string;
  rows: SourceRow[];
}

const ROW_KINDS: Record<ApiSectionKind, SearchEntry['kind']> = {
  props: 'prop',
  inherited: 'prop',
  slots: 'slot',
  classes: 'class',
  parameters: 'parameter',
  returns: 'property',
  properties: 'property',
};

function toHtml(block: Block): string {
  switch (block.type) {
    case 'html':
      return block.html;
    case 'text':
      return escapeHtml(block.text);
    case 'code':
      return `<pre>${block.html.replace(/<[^>]*>/g, '')}</pre>`;
    case 'code-tabs':
      return block.tabs.map(({ code }) => toHtml(code)).join('');
    case 'callout':
      return `<p>${escapeHtml(block.title ?? '')}</p>${block.children.map(toHtml).join('')}`;
    case 'element': {
      const { tag, props, content = '' } = block;
      const inner = typeof content === 'string' ? content : content.map(toHtml).join('');
      return `<${tag} id="${escapeHtml(String(props.id ?? ''))}">${inner}</${tag}>`;
    }
    default:
      return '';
  }
}

/** A watcher keeps the bodies of the pages that are not edited, and so these too. */
const bodies = new WeakMap<Block[], string>();

function bodyToHtml(body: Block[]): string {
  const html = bodies.get(body) ?? body.map(toHtml).join('');
  bodies.set(body, html);
  return html;
}

function toSource(page: PageModel, site: SiteModel): Source {
  const { key } = parseRoute(page.href, site.routes);
  const { activePage, activePageParents } = findActivePage(page.navigation, key);
  const { plan, newFeature, planned, unstable, title: name } = activePage ?? {};
  const tables = page.body.filter((block) => block.type === 'api');
  const area = page.productId ? page.productIdentifier.name : activePageParents.at(-1)?.title;
  // The reference's index only repeats names, and its pages all have the same headings.
  const html = page.api === 'index' ? '' : bodyToHtml(page.body);
  const body = page.api ? html.replace(/<h2[^]*/, '') : html;
  return {
    href: page.href,
    language: page.contentLanguage,
    productId: page.productId,
    isApi: page.api !== undefined,
    titleHtml: page.titleHtml,
    aliases: [name ?? '', page.title, (page.api && tables[0]?.name) ?? ''].filter(Boolean),
    translatedName: page.contentLanguage !== site.language && !page.api ? name : undefined,
    slug: page.path.split('/').at(-2) ?? '',
    place: area ? [area] : [],
    flags: { plan, newFeature, planned, unstable },
    html: `<p>${page.descriptionHtml ?? ''}</p>${body}`,
    rows: tables.flatMap((table) =>
      table.sections.flatMap(({ kind, rows }) =>
        rows.map((row) => ({
          kind: ROW_KINDS[kind],
          title: row.name,
          anchor: row.id,
          parent: page.api ? undefined : table.name,
          text: row.text ?? '',
          code: row.className ?? row.type.map(({ text }) => text).join(''),
          inherited: kind === 'inherited',
        })),
      ),
    ),
  };
}

/** The pages that a reader of one language can find, in the order in which equals are listed. */
export function listSources(pages: PageModel[], site: SiteModel): Source[] {
  const products = site.products.map(({ id }) => id);
  const getOrder = ({ productId = '' }: Source) => products.indexOf(productId);
  return pages
    .filter(({ kind, language, docsTab }) =>
      kind === 'page' ? language === site.language && !docsTab : kind === 'special',
    )
    .map((page) => toSource(page, site))
    .sort((a, b) => getOrder(a) - getOrder(b) || a.href.length - b.href.length);
}
