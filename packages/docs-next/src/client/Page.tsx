'use client';
import type { PageModel } from '@vitrine/docs-core';
import { DocsPage } from '@vitrine/docs-ui';
import * as React from 'react';
import { useHashHistory } from '../workarounds/use-hash-history.js';

export { DemoFrame } from '@vitrine/docs-ui';

const BANNER: React.CSSProperties = {
  position: 'fixed',
  inset: 'auto 16px 16px',
  zIndex: 'var(--vt-z-tooltip)',
  maxHeight: '50vh',
  margin: 0,
  padding: 20,
  overflow: 'auto',
  border: '1px solid var(--vt-error)',
  borderRadius: 'var(--vt-radius)',
  background: 'var(--vt-raised)',
  boxShadow: 'var(--vt-shadow)',
  color: 'var(--vt-error)',
  font: '0.8125rem/1.6 var(--vt-font-mono)',
  whiteSpace: 'pre-wrap',
};

interface PageProps {
  body: PageModel['body'];
  /**
   * The rest of the model, as JSON. React would write and read each of the navigation's many small
   * values one by one, several times for each page.
   */
  rest: string;
  buildError?: string;
}

/** A page, and in development what keeps the author's latest edit from showing. */
export function Page({ body, rest, buildError }: PageProps): React.JSX.Element {
  const page = React.useMemo<PageModel>(() => ({ ...JSON.parse(rest), body }), [rest, body]);
  useHashHistory();
  return (
    <>
      <DocsPage page={page} />
      {process.env.NODE_ENV === 'development' && buildError && (
        <pre role="alert" dir="ltr" style={BANNER}>
          {buildError}
        </pre>
      )}
    </>
  );
}
