import { pathFrom } from '@vitrine/docs-content/files';
import type { Source, SourcePage, SourceSite } from '../source/model.js';

const RESERVED = /^\/(_app|_next|_vitrine|404)(\/|$)|\/(components|hooks)-api$/i;

/** Whether a path can be a page's or a redirect's. */
export const isServable = (path: string, { languages }: SourceSite): boolean =>
  !RESERVED.test(path) &&
  !/[%#?\\*\p{Cc}]/u.test(path) &&
  !languages.some((code) => `${path}/`.toLowerCase().startsWith(`/${code.toLowerCase()}/`));

function isLanguageTag(code: string) {
  try {
    return Intl.getCanonicalLocales(code).length > 0 && /^[a-z]{2,3}(-|$)/i.test(code);
  } catch {
    return false;
  }
}

/** Leaves the pages that the new site can serve, each at a path of its own. */
export function settlePages(source: Source, site: SourceSite): void {
  const refused = site.languages.filter((code) => !isLanguageTag(code));
  for (const code of refused)
    source.reportAt(
      site.config,
      code,
      `"${code}" is no language tag, so its translations are left out.`,
    );
  site.languages = site.languages
    .map((code, index) => (index === 0 && refused.includes(code) ? 'en' : code))
    .filter(isLanguageTag);

  const taken = new Map<string, SourcePage>();
  for (const page of site.pages.filter(({ language = '' }) => !refused.includes(language))) {
    const report = (message: string, level?: 'change') =>
      source.reportAt(page.file, '', message, level);
    if (page.path === '/404') {
      report('The page for an unknown URL is left out: the site has its own.', 'change');
      continue;
    }
    // A name that starts with a dot or an underscore is no page of ours.
    const plain = page.path
      .replace(/\/[._]+/g, '/')
      .replace(/[%#?\\*\p{Cc}]/gu, '-')
      .replace(/-api$/, (end) => (RESERVED.test(page.path) ? `${end}-page` : end));
    const path = isServable(plain, site) ? plain : `/page${plain}`;
    const rival = taken.get(`${page.language}:${path.toLowerCase()}`);
    if (rival) {
      report(`This page is left out, as ${pathFrom(source.folder, rival.file)} is at ${path} too.`);
      continue;
    }
    if (path !== page.path) {
      report(`No page can be at ${page.path}, so this one is at ${path}.`, 'change');
      site.redirects.set(page.path, path);
    }
    taken.set(`${page.language}:${path.toLowerCase()}`, { ...page, path });
  }
  site.pages = [...taken.values()];
}
