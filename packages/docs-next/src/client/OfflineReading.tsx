'use client';
import type { SiteModel } from '@vitrine/docs-core';
import { usePathname } from 'next/navigation';
import * as React from 'react';

function whenIdle(work: () => void) {
  if (document.readyState !== 'complete') {
    window.addEventListener('load', () => whenIdle(work), { once: true });
  } else if (typeof requestIdleCallback === 'function') {
    requestIdleCallback(work, { timeout: 2000 });
  } else {
    setTimeout(work, 200);
  }
}

/** Has the service worker keep each page that is shown, on the site's own domains. */
export function OfflineReading({ site, deploy }: { site: SiteModel; deploy: string }): null {
  const pathname = usePathname();

  React.useEffect(() => {
    const isOwnHost = site.serviceWorker?.domains.some((domain) =>
      `.${location.hostname}`.endsWith(`.${domain}`),
    );
    if (process.env.NODE_ENV !== 'production' || !isOwnHost) return;
    const page = location.origin + location.pathname.replace(/\/?$/, '/');
    whenIdle(() => {
      import('../offline/report-visit.js')
        .then(({ reportVisit }) => reportVisit(site, deploy, page))
        // Where the browser has or allows no workers, the site still works online.
        .catch(() => {});
    });
  }, [site, deploy, pathname]);

  return null;
}
