import type { Decorator } from '@storybook/react-vite';
import { createSettingsStore } from '@vitrine/docs-settings';
import * as React from 'react';
import { PageProvider } from '../context/page-context.js';
import { DocsProvider } from '../index.js';
import { createHost } from './host.js';
import { createPage, createSite } from './models.js';

const frameUrl = 'iframe.html?id=demos-demoframe--inside&viewMode=story';

/** Puts a story in a site, under the toolbar's settings. `parameters.site`, `.page` and `.host` change those. */
export const withDocs: Decorator = function WithDocs(Story, { globals, parameters }) {
  const { mode = 'light', direction = 'ltr', density, language = 'en' } = globals;
  const { site, page, host, settings } = React.useMemo(
    () => ({
      site: createSite({ language, ...parameters.site }),
      page: createPage({ language, contentLanguage: language, ...parameters.page }),
      host: createHost({ frameUrl, ...parameters.host }),
      settings: createSettingsStore({
        isolated: true,
        defaults: { mode, direction, dense: density === 'dense', userLanguage: language },
      }),
    }),
    [mode, direction, density, language, parameters.site, parameters.page, parameters.host],
  );
  return (
    <DocsProvider site={site} host={host} settings={settings}>
      <PageProvider page={page}>
        <div className="vt-shell">
          <Story />
        </div>
      </PageProvider>
    </DocsProvider>
  );
};

/** Gives a story the styles of a page's text. */
export function inProse(Story: React.ComponentType): React.JSX.Element {
  return (
    <div className="vt-prose">
      <Story />
    </div>
  );
}
