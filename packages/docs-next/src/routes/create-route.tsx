import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import * as React from 'react';
import { DemoFrame, Page as ClientPage } from '../client/Page.js';
import { FRAME_PATH } from '../project/frame-path.js';
import type { PageData } from '../project/site-data.js';
import { getBreadcrumbs } from './breadcrumbs.js';
import { getMetadata } from './metadata.js';
import { readEdition, readPage } from './read-site-data.js';

interface RouteProps {
  params: Promise<{ path?: string[] }>;
}

/** The exports of a `[[...path]]/page.tsx`. */
export interface DocsRoute {
  Page(props: RouteProps): Promise<React.JSX.Element>;
  generateMetadata(props: RouteProps): Promise<Metadata>;
  generateStaticParams(): Promise<{ path: string[] }[]>;
}

/**
 * Every page of one language.
 * @example
 * const route = createRoute('en');
 * export const { generateMetadata, generateStaticParams } = route;
 * export default route.Page;
 */
export function createRoute(language: string): DocsRoute {
  /** Gives nothing for the demos' frame, which is no page of the site. */
  async function findPage({ params }: RouteProps): Promise<PageData | undefined> {
    const { path: segments = [] } = await params;
    const path = `/${segments.map((segment) => `${decodeURIComponent(segment)}/`).join('')}`;
    return path === FRAME_PATH ? undefined : ((await readPage(language, path)) ?? notFound());
  }

  return {
    async Page(props) {
      const page = await findPage(props);
      if (!page) return <DemoFrame />;
      const { body, buildError, ...rest } = page;
      const breadcrumbs = getBreadcrumbs(page, (await readEdition(language)).site);
      return (
        <>
          <ClientPage body={body} rest={JSON.stringify(rest)} buildError={buildError} />
          {breadcrumbs && (
            <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: breadcrumbs }} />
          )}
        </>
      );
    },
    async generateMetadata(props) {
      const [page, edition] = [await findPage(props), await readEdition(language)];
      return page
        ? getMetadata(page, edition)
        : { icons: edition.favicon, robots: { index: false } };
    },
    async generateStaticParams() {
      const { paths } = await readEdition(language);
      return paths.map((path) => ({ path: path.split('/').filter(Boolean) }));
    },
  };
}
