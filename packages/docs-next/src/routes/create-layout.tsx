import * as React from 'react';
import { stamp } from 'vitrine-generated/content';
import { App } from '../client/App.js';
import { OfflineReading } from '../client/OfflineReading.js';
import { readEdition } from './read-site-data.js';

/**
 * The root layout of one language: its `<html>`, and everything that outlives a page.
 * @example export default createLayout('en');
 */
export function createLayout(
  language: string,
): (props: { children: React.ReactNode }) => Promise<React.JSX.Element> {
  return async function Layout({ children }) {
    const { site } = await readEdition(language);
    const direction = site.languages.find(({ code }) => code === language)?.direction;
    return (
      // The pre-paint script sets the reader's own attributes before React looks.
      <html lang={language} dir={direction} suppressHydrationWarning>
        <body>
          <App site={site}>{children}</App>
          {site.serviceWorker && <OfflineReading site={site} deploy={stamp} />}
        </body>
      </html>
    );
  };
}
