import {
  findActivePage,
  listBlocks,
  parseRoute,
  type ApiSectionKind,
  type NavFlags,
  type SiteModel,
} from '@vitrine/docs-core';
import type { SearchEntry } from '@vitrine/docs-core/search';
import type { SitePage } from '../../site/site-page.js';

export interface SourceRow extends SearchEntry {
  inherited: boolean;
}

/** All that the index takes from a page. It is cheap to gather, and its hash names the index. */
export interface Source {
  href: string;
  language: string;
  productId?: string;
  isApi: boolean;
  /** The first is the page's own. */
  sections: SitePage['sections'];
  /** Its other names: in the navigation, in the browser's tab, and in code. */
  aliases: string[];
  /** Its name in the navigation, when that is translated and the page is not. */
  translatedName?: string;
  slug: string;
  place: string[];
  flags: NavFlags;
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
  dataAttributes: 'property',
  cssVariables: 'property',
  overloads: 'property',
  typeParameters: 'parameter',
  methods: 'property',
  members: 'property',
  union: 'property',
  definition: 'property',
};

function toSource({ model: page, sections: [lead, ...others] }: SitePage, site: SiteModel): Source {
  const { key } = parseRoute(page.href, site.routes);
  const { activePage, activePageParents } = findActivePage(page.navigation, key);
  const { plan, newFeature, planned, unstable, title: name } = activePage ?? {};
  const tables = listBlocks(page.body).filter((block) => block.type === 'api');
  const area = page.productId ? page.productIdentifier.name : activePageParents.at(-1)?.title;
  return {
    href: page.href,
    language: page.contentLanguage,
    productId: page.productId,
    isApi: page.api !== undefined,
    sections: [
      {
        ...lead,
        title: lead.title || page.title,
        text: [lead, ...others.filter(({ depth }) => depth === 0)]
          .map(({ text }) => text)
          .join(' '),
      },
      ...others.filter(({ depth }) => depth > 0),
    ],
    aliases: [name ?? '', page.title, (page.api && tables[0]?.name) ?? ''].filter(Boolean),
    translatedName: page.contentLanguage !== site.language && !page.api ? name : undefined,
    slug: page.path.split('/').at(-2) ?? '',
    place: area ? [area] : [],
    flags: { plan, newFeature, planned, unstable },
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
export function listSources(pages: SitePage[], site: SiteModel): Source[] {
  const products = site.products.map(({ id }) => id);
  const getOrder = ({ productId = '' }: Source) => products.indexOf(productId);
  return pages
    .filter(({ model: { kind, language, docsTab } }) =>
      kind === 'page' ? language === site.language && !docsTab : kind === 'special',
    )
    .map((page) => toSource(page, site))
    .sort((a, b) => getOrder(a) - getOrder(b) || a.href.length - b.href.length);
}
