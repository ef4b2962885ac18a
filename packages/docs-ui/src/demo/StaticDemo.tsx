'use client';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { DocsProvider } from '../app/DocsProvider.js';
import { useDocs, type Docs } from '../context/docs-context.js';
import { PageProvider, usePage } from '../context/page-context.js';
import { loadDemo, type LoadedDemo } from './load-demo.js';

interface StaticDemoProps {
  moduleId: string;
  file: string;
  props?: Record<string, unknown>;
  /** Whether the server renders it. If not, this is an empty placeholder. */
  prerender: boolean;
  ref: React.Ref<HTMLDivElement>;
}

/** Always this object, so that React never replaces what the server wrote. */
const AS_THE_SERVER_LEFT_IT = { __html: '' };

/** A demo's link often has a handler that keeps it from being followed, and that has yet to load. */
function ignoreDemoLinks(event: React.MouseEvent) {
  if ((event.target as Element).closest('.vt-demo a')) event.preventDefault();
}

const loads = new Map<string, Promise<LoadedDemo | undefined>>();

/** `React.use` needs the same promise each time that it asks. */
function loadOnServer(docs: Docs, id: string, file: string) {
  const load =
    loads.get(id) ??
    loadDemo(docs, id).catch((error) => void docs.host.onServerError?.(file, error));
  loads.set(id, load);
  return load;
}

/**
 * A demo's first render, which the browser never hydrates: its code may never be needed. The server
 * renders it apart from the page, so one that throws there leaves a placeholder and runs in the browser.
 */
export function StaticDemo({
  moduleId,
  file,
  props,
  prerender,
  ref,
}: StaticDemoProps): React.JSX.Element {
  const docs = useDocs();
  const { page } = usePage();
  const identifierPrefix = React.useId();
  const [direction] = useSetting('direction');
  const [renderedDirection] = React.useState(direction);
  const { renderToString } = docs.host;

  let html = AS_THE_SERVER_LEFT_IT;
  // With the test of `window`, the bundler leaves the server's part out of the browser's code.
  const demo =
    typeof window === 'undefined' &&
    renderToString &&
    prerender &&
    React.use(loadOnServer(docs, moduleId, file));
  if (demo) {
    const { DemoContent, disarm } = demo.runtime;
    // Without the slots, or the site's `Root` would render its markup into each demo.
    const client = { ...docs.client, slots: undefined };
    const element = (
      <DocsProvider site={docs.site} host={docs.host} client={client}>
        <PageProvider page={page}>
          <DemoContent demo={demo} props={props} />
        </PageProvider>
      </DocsProvider>
    );
    try {
      html = { __html: disarm(renderToString(element, { identifierPrefix })) };
    } catch (error) {
      docs.host.onServerError?.(file, error);
    }
  }

  return (
    <>
      {demo && demo.libraryCss && <demo.runtime.LibraryStyle css={demo.libraryCss} />}
      <div
        ref={ref}
        className="vt-stage-content vt-static"
        data-vt-scope={moduleId}
        data-rendered={renderedDirection}
        onClick={ignoreDemoLinks}
        dangerouslySetInnerHTML={html}
        suppressHydrationWarning
      />
    </>
  );
}
