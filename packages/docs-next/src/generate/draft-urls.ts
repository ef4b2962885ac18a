import type { SiteModel } from '@vitrine/docs-core';

const CONTENT_HASH = /\.[\da-f]{8}(?=\/$|\.json$)/;

const toDraft = (url: string) => url.replace(CONTENT_HASH, '.--------');

/**
 * Every page names the search index and the navigation, whose URLs change with any page. A build renders
 * drafts of the same length in their place, so that one edit leaves the other pages as they were.
 */
export function withDraftUrls(site: SiteModel): SiteModel {
  const { navigationUrl, searchUrl } = site;
  return {
    ...site,
    navigationUrl: toDraft(navigationUrl),
    searchUrl: searchUrl && toDraft(searchUrl),
  };
}

/** The real URLs by their drafts. */
export function listDraftUrls(sites: SiteModel[]): Map<string, string> {
  const urls = sites.flatMap(({ navigationUrl, searchUrl }) =>
    [navigationUrl, searchUrl ?? []].flat(),
  );
  return new Map(urls.map((url) => [toDraft(url), url]));
}
