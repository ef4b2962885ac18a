import { findActivePage, parseRoute, type NavFlags, type SiteModel } from '@vitrine/docs-core';
import type { Section } from '../../pages/parsed-page.js';
import type { SitePage } from '../../site/site-page.js';
import { listRows, type SourceRow } from './rows.js';

export interface SourceSection extends Section {
  /** The code of its demos. */
  demos: string[];
}

/** All that the index takes from a page. It is cheap to gather, and its hash names the index. */
export interface Source {
  href: string;
  path: string;
  language: string;
  productId?: string;
  isApi: boolean;
  /** Whether it is a type that is in the reference only because a row names it. */
  isRelated?: boolean;
  /** The first is the page's own. */
  sections: [SourceSection, ...SourceSection[]];
  /** Its other names: in the navigation, in the browser's tab, and in code. */
  aliases: string[];
  keywords: string[];
  /** Its name in the navigation, when that is translated and the page is not. */
  translatedName?: string;
  place: string[];
  flags: NavFlags;
  rows: SourceRow[];
}

/** Gives the code of a demo by the URL of its source. */
export type ReadDemo = (sourceUrl: string) => string | undefined;

function toSource(sitePage: SitePage, site: SiteModel, readDemo: ReadDemo): Source {
  const { model: page, keywords = [], subject, context } = sitePage;
  const [lead, ...others] = sitePage.sections;
  const { key } = parseRoute(page.href, site.routes);
  const { activePage, activePageParents } = findActivePage(page.navigation, key);
  const { plan, newFeature, planned, unstable, title: name } = activePage ?? {};
  const area = page.productId ? page.productIdentifier.name : activePageParents.at(-1)?.title;
  const withDemos = (section: Section): SourceSection => ({
    ...section,
    demos: (section.directives ?? []).flatMap((index) => {
      const block = context.blocks[index];
      return (block?.type === 'demo' && readDemo(block.variants[0].sourceUrl)) || [];
    }),
  });
  const text = [lead, ...others.filter(({ depth }) => depth === 0)].map((each) => each.text);
  return {
    href: page.href,
    path: page.path,
    language: page.contentLanguage,
    productId: page.productId,
    isApi: page.api !== undefined,
    isRelated: subject?.isRelated,
    sections: [
      withDemos({ ...lead, title: lead.title || page.title, text: text.join(' ') }),
      ...others.filter(({ depth }) => depth > 0).map(withDemos),
    ],
    aliases: [name ?? '', page.title, ...(subject?.aliases ?? [])].filter(Boolean),
    keywords,
    translatedName: page.contentLanguage !== site.language && !page.api ? name : undefined,
    place: area ? [area] : [],
    flags: { plan, newFeature, planned, unstable },
    rows: listRows(page, lead.title || page.title),
  };
}

/** The pages that a reader of one language can find, in the order in which equals are listed. */
export function listSources(pages: SitePage[], site: SiteModel, readDemo: ReadDemo): Source[] {
  const products = site.products.map(({ id }) => id);
  const getOrder = ({ productId = '' }: Source) => products.indexOf(productId);
  return pages
    .filter(({ model: { kind, language, docsTab } }) =>
      kind === 'page' ? language === site.language && !docsTab : kind === 'special',
    )
    .map((page) => toSource(page, site, readDemo))
    .sort((a, b) => getOrder(a) - getOrder(b) || a.href.length - b.href.length);
}
