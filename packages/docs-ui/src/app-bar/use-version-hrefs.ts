'use client';
import { decodePath, encodePath, getHref, type VersionEntry } from '@vitrine/docs-core';
import * as React from 'react';
import { fetchJson } from '../base/fetch-json.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';

/** Gives where a version leads from this page: to the same page, once it is known to have one. */
export function useVersionHrefs(): (version: VersionEntry) => string {
  const { routes } = useDocsConfig();
  const { page } = usePage();
  const { versions } = page.productIdentifier;
  const [pathsByUrl, setPathsByUrl] = React.useState<Record<string, string[]>>({});

  React.useEffect(() => {
    for (const url of versions.flatMap(({ pathsUrl }) => pathsUrl ?? [])) {
      fetchJson<{ paths: string[] }>(url).then(
        ({ paths }) => setPathsByUrl((known) => ({ ...known, [url]: paths })),
        // The link then leads to that version's first page.
        () => {},
      );
    }
  }, [versions]);

  return ({ href, pathsUrl }) => {
    if (!href || !pathsUrl) return href ?? page.href;
    const rules = { ...routes, basePath: decodePath(href).slice(0, -1) };
    const isShared = pathsByUrl[pathsUrl]?.includes(page.path);
    return getHref(isShared ? encodePath(page.path) + location.hash : '/', page.language, rules);
  };
}
