import { decodePath, encodePath, parseRoute, splitUrl } from '@vitrine/docs-core';
import { memoize } from '../../base/memoize.js';
import { listAnchors } from '../../reference/anchors.js';
import { SITE_LINK, type Reference } from '../../reference/reference.js';
import type { Relink } from '../../reference/render/comment-links.js';
import { createWriter, type Writer } from '../../reference/render/writer.js';
import type { SiteUrls } from '../../base/site-urls.js';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';
import type { SiteApi } from './site-api.js';

/** The writer for an export, which knows where the links in its library's comments lead. */
export type Writers = (reference?: Pick<Reference, 'entry'>) => Writer;

export function createWriters(
  { api, pages, urls }: { api: SiteApi; pages: LoadedPage[]; urls: SiteUrls },
  { config, language, rules, t }: Edition,
): Writers {
  const pagesByPath = new Map(pages.map((page) => [page.path, page]));

  /** The page that another site has at a URL from its root. Our headings may be others. */
  function findOwn(url: string): ReturnType<Relink> {
    const { path } = parseRoute(url, { ...rules, basePath: '' });
    const page = pagesByPath.get(path);
    if (!page) return undefined;
    const { title, anchors, directives } = getFile(page, language).parsed;
    const { hash } = splitUrl(url);
    const ids = [
      ...anchors,
      ...directives.map(({ id }) => id),
      ...(api.byPath.get(path) ?? []).flatMap(listAnchors),
    ];
    return { url: encodePath(path) + (ids.includes(decodePath(hash.slice(1))) ? hash : ''), title };
  }

  function relinkFrom(docsUrl: string): Relink {
    const start = docsUrl.replace(/\/?$/, '/');
    return (written) => {
      const path = written.startsWith(SITE_LINK) ? written.slice(SITE_LINK.length) : undefined;
      if (path && urls.exists(path)) return { url: path };
      const url = path ? new URL(start).origin + path : written;
      const own = url.startsWith(start) ? findOwn(url.slice(start.length - 1)) : undefined;
      return own ?? (path ? { url } : undefined);
    };
  }

  const writerFor = memoize((docsUrl: string | undefined) =>
    createWriter(language, t, urls, docsUrl ? relinkFrom(docsUrl) : undefined),
  );
  return (reference) => writerFor(reference && config.api[reference.entry]?.docsUrl);
}
