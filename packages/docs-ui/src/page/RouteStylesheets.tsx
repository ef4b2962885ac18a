'use client';
import * as React from 'react';

const MARK = 'data-vt-route';

/**
 * Keeps the document's extra stylesheets to those of this route. A script adds them, as a link in the
 * HTML would block the first paint; one that the last page had too stays, so that nothing flickers.
 */
export function RouteStylesheets({ hrefs }: { hrefs: string[] }): React.JSX.Element {
  React.useEffect(() => {
    const missing = new Set(hrefs);
    for (const link of document.querySelectorAll(`link[${MARK}]`)) {
      if (!missing.delete(link.getAttribute('href') ?? '')) link.remove();
    }
    for (const href of missing) {
      const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
      link.setAttribute(MARK, '');
      document.head.append(link);
    }
  }, [hrefs]);

  return (
    <>
      {hrefs.map((href) => (
        <noscript key={href}>
          <link rel="stylesheet" href={href} />
        </noscript>
      ))}
    </>
  );
}
