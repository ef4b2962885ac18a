'use client';
import { parseRoute, type SiteModel } from '@vitrine/docs-core';
import { DemoFrame, DocsProvider, type DocsHost } from '@vitrine/docs-ui';
import { usePathname, useRouter } from 'next/navigation';
import * as React from 'react';
import { clientConfig, loadModule, loadScope } from 'vitrine-generated/client';
import { onServerError, renderToString } from 'vitrine-generated/ssr';
import { FRAME_PATH } from '../project/frame-path.js';
import { navigate } from '../workarounds/navigate.js';
import { prefetch } from '../workarounds/prefetch.js';
import { useInlinedHead } from './use-inlined-head.js';

/** The application shell: what wraps every page of a language. */
export function App(props: { site: SiteModel; children: React.ReactNode }): React.JSX.Element {
  const { site, children } = props;
  const { basePath } = site.routes;
  const router = useRouter();
  // Next's own paths have no base path.
  const { path, playground } = parseRoute(basePath + usePathname(), site.routes);
  useInlinedHead(site.language, playground);

  const host = React.useMemo<DocsHost>(
    () => ({
      navigate: (href) => navigate(router, href),
      prefetch,
      loadModule,
      loadScope,
      frameUrl: basePath + FRAME_PATH,
      renderToString,
      prerenders: process.env.NODE_ENV === 'production',
      onServerError,
    }),
    [router, basePath],
  );

  if (path === FRAME_PATH) return <DemoFrame host={host} client={clientConfig} />;
  return (
    <DocsProvider site={site} host={host} client={clientConfig} playground={playground}>
      {children}
    </DocsProvider>
  );
}
