'use client';
import { useSetting } from '@vitrine/docs-settings';
import * as React from 'react';
import { DocsProvider } from '../app/DocsProvider.js';
import { useDocs, type Docs } from '../context/docs-context.js';
import { PageProvider, usePage } from '../context/page-context.js';
import { loadDemo, type LoadedDemo } from './load-demo.js';

interface StaticDemoProps {
  as: 'div' | 'span';
  /** What the server writes if the demo throws there. */
  fallback?: React.ReactNode;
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
  as: Tag,
  fallback,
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
  let demo: LoadedDemo | undefined;
  // With the test of `window`, the bundler leaves the server's part out of the browser's code.
  if (typeof window === 'undefined' && renderToString && prerender) {
    demo = React.use(loadOnServer(docs, moduleId, file));
    // Without the slots, or the site's `Root` would render its markup into each demo.
    const client = { ...docs.client, slots: undefined };
    // A render to a string cannot wait for a demo inside this one.
    const host = { ...docs.host, renderToString: undefined, prerenders: false };
    const render = (content: React.ReactNode) =>
      renderToString(
        <DocsProvider site={docs.site} host={host} client={client}>
          <PageProvider page={page}>{content}</PageProvider>
        </DocsProvider>,
        { identifierPrefix },
      );
    let text = '';
    try {
      if (demo)
        text = demo.runtime.disarm(render(<demo.runtime.DemoContent demo={demo} props={props} />));
    } catch (error) {
      docs.host.onServerError?.(file, error);
    }
    // The browser's parser would end the paragraph at a block, and the page would not hydrate.
    if (Tag === 'span' && !demo?.runtime.fitsInSentence(text)) text = '';
    html = { __html: text || (fallback ? render(fallback) : '') };
  }

  return (
    <>
      {demo?.libraryCss && <demo.runtime.LibraryStyle css={demo.libraryCss} />}
      <Tag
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
