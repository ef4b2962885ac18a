'use client';
import type { PageModel } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { usePageView } from '../analytics/use-page-view.js';
import { Announcement } from '../app-bar/Announcement.js';
import { AppBar } from '../app-bar/AppBar.js';
import { useLazy } from '../base/use-lazy.js';
import { PageProvider } from '../context/page-context.js';
import { Slot } from '../context/Slot.js';
import { Sidebar } from '../navigation/Sidebar.js';
import { TableOfContents } from '../toc/TableOfContents.js';
import { Article } from './Article.js';
import { BackToTop } from './BackToTop.js';
import { NotFound } from './NotFound.js';
import { PageFooter } from './PageFooter.js';
import { RouteStylesheets } from './RouteStylesheets.js';
import { SiteFooter } from './SiteFooter.js';
import { useLanding } from './use-landing.js';

export interface DocsPageProps {
  page: PageModel;
}

const loadPrint = async () =>
  document.querySelector('.vt-stage') && (await import('../print/PrintDemos.js')).PrintDemos;

function Layout({ page }: DocsPageProps) {
  const t = useTranslate();
  const main = React.useRef<HTMLElement>(null);
  useLanding(main);
  usePageView(page);
  const PrintDemos = useLazy(loadPrint);

  const content = (
    <main ref={main} id="vt-main" className="vt-main" tabIndex={-1}>
      {page.kind === 'not-found' ? (
        <Slot name="NotFound">
          <NotFound />
        </Slot>
      ) : (
        <Slot name="Article">
          <Article />
        </Slot>
      )}
      {!page.layout && (
        <Slot name="PageFooter">
          <PageFooter />
        </Slot>
      )}
    </main>
  );
  if (page.kind === 'playground') return <div className="vt-playground">{content}</div>;

  return (
    <>
      <a className="vt-skip" href="#vt-main">
        {t('shell.skipToContent')}
      </a>
      <Announcement />
      <Slot name="AppBar">
        <AppBar />
      </Slot>
      <div className="vt-columns">
        <Sidebar />
        <div className="vt-content">
          {content}
          <Slot name="SiteFooter">
            <SiteFooter />
          </Slot>
        </div>
        {!page.layout && <TableOfContents entries={page.toc} />}
      </div>
      <Slot name="BackToTop">
        <BackToTop target={main} />
      </Slot>
      {PrintDemos && <PrintDemos />}
    </>
  );
}

/** A whole page: app bar, sidebar, article and table of contents. */
export function DocsPage({ page }: DocsPageProps): React.JSX.Element {
  return (
    <PageProvider page={page}>
      <div className={page.layout ? 'vt-shell vt-home' : 'vt-shell'}>
        <Layout key={page.href} page={page} />
        <RouteStylesheets hrefs={page.stylesheets} />
      </div>
    </PageProvider>
  );
}
