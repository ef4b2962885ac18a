import {
  decodePath,
  getKey,
  isOutsideUrl,
  splitUrl,
  type SiteLink,
  type SiteModel,
} from '@vitrine/docs-core';
import { hash } from '../base/cache/hash.js';
import type { Config } from '../base/config-types.js';
import type { SiteUrls } from '../base/site-urls.js';
import { localize } from './languages.js';

/** Of what a reader's browser stores when the announcement is closed. */
const DISMISSAL_VERSION = 1;

/** The `links`, `announcement` and `footerLinks` keys, in one language and with their URLs resolved. */
export function createLinksModel(
  { links, announcement, footerLinks, basePath }: Config,
  { urls, language, languages }: { urls: SiteUrls; language: string; languages: string[] },
): Pick<SiteModel, 'links' | 'announcement' | 'footerLinks'> {
  const inLanguage = (text: Parameters<typeof localize>[0]) =>
    localize(text, language, languages) ?? '';
  const resolve = (url: string) => (isOutsideUrl(url) ? url : urls.resolve(url)(language));
  const toLink = ({ text, href }: NonNullable<typeof links>[number]): SiteLink => ({
    text: inLanguage(text),
    href: resolve(href),
  });
  return {
    links: links?.length ? links.map(toLink) : undefined,
    footerLinks: footerLinks?.length
      ? footerLinks.map((each) => ({
          title: inLanguage(each.title),
          links: each.links.map(toLink),
        }))
      : undefined,
    announcement: announcement && {
      text: inLanguage(announcement.text),
      href: announcement.href && resolve(announcement.href),
      // The versions of a site may share a host, and so their storage.
      storageKey: `announcement${basePath}`,
      // A new translation is no new announcement.
      id: `v${DISMISSAL_VERSION}:${hash(localize(announcement.text, languages[0] ?? '', languages) ?? '').slice(0, 8)}`,
    },
  };
}

/** The index of the app bar's link whose path is nearest above a page's. The root has only itself. */
export function findSection(pagePath: string, links: Config['links'] = []): number | undefined {
  const toFolder = (path: string) => getKey(path).replace(/\/?$/, '/');
  const page = toFolder(pagePath);
  return links
    .flatMap(({ href, paths = [] }, index) => {
      const { pathname, hash: anchor } = splitUrl(href);
      const own = isOutsideUrl(href) || anchor ? [] : [pathname];
      return [
        ...own
          .map((path) => toFolder(decodePath(path)))
          .filter((path) => path !== '/' || page === '/'),
        ...paths.map((path) => toFolder(decodePath(path))),
      ].map((folder) => ({ index, folder }));
    })
    .filter(({ folder }) => page.startsWith(folder))
    .sort((a, b) => b.folder.length - a.folder.length)[0]?.index;
}
