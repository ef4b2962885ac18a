'use client';
import { getHref, parseRoute, type SiteModel } from '@vitrine/docs-core';
import { DocsProvider, type DocsHost } from '@vitrine/docs-ui';
import { usePathname, useRouter } from 'next/navigation';
import * as React from 'react';
import { clientConfig, loadModule, loadScope } from 'vitrine-generated/client';
import { onServerError, renderToString } from 'vitrine-generated/ssr';
import { FRAME_PATH } from '../project/frame-path.js';
import { navigate } from '../workarounds/navigate.js';
import { prefetch } from '../workarounds/prefetch.js';
import { useInlinedHead } from './use-inlined-head.js';

/** A demo's frame has no slots. */
const FRAME_CLIENT = { demoProvider: clientConfig.demoProvider };

/** The application shell: what wraps every page of a language. */
export function App(props: { site: SiteModel; children: React.ReactNode }): React.JSX.Element {
  const { site, children } = props;
  const { basePath } = site.routes;
  const router = useRouter();
  // Next's own paths have no base path.
  const route = parseRoute(basePath + usePathname(), site.routes);
  const isFrame = route.path === FRAME_PATH;
  const playground = route.playground || isFrame;
  const frameUrl = getHref(FRAME_PATH, site.language, site.routes);
  useInlinedHead(site.language, playground);

  const host = React.useMemo<DocsHost>(
    () => ({
      navigate: (href) => navigate(router, href),
      prefetch,
      loadModule,
      loadScope,
      frameUrl,
      renderToString,
      prerenders: process.env.NODE_ENV === 'production',
      onServerError,
    }),
    [router, frameUrl],
  );

  return (
    <DocsProvider
      site={site}
      host={host}
      client={isFrame ? FRAME_CLIENT : clientConfig}
      playground={playground}
    >
      {children}
    </DocsProvider>
  );
}
