import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import * as React from 'react';
import { Page as ClientPage } from '../client/Page.js';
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
  async function findPage({ params }: RouteProps): Promise<PageData> {
    const { path = [] } = await params;
    const folders = path.map((segment) => `${decodeURIComponent(segment)}/`);
    return (await readPage(language, `/${folders.join('')}`)) ?? notFound();
  }

  return {
    async Page(props) {
      const page = await findPage(props);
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
      return getMetadata(await findPage(props), await readEdition(language));
    },
    async generateStaticParams() {
      const { paths } = await readEdition(language);
      return paths.map((path) => ({ path: path.split('/').filter(Boolean) }));
    },
  };
}
