'use client';
import { LeanI18nProvider } from '@vitrine/docs-i18n';
import { createSettingsStore, SettingsProvider } from '@vitrine/docs-settings';
import * as React from 'react';
import type { ClientConfig } from '../context/client-config.js';
import { DocsContext, type Docs } from '../context/docs-context.js';
import type { DocsHost } from '../context/host.js';
import { PageProvider } from '../context/page-context.js';
import { createSidebarStore } from '../context/sidebar-store.js';
import { FramedDemo } from './FramedDemo.js';
import { offerFrame, type FrameContent } from '../demo/views/frame-link.js';

interface FrameDocumentProps {
  host: DocsHost;
  client: ClientConfig;
}

/** The contexts of the page around the frame, with none of its analytics, slots or routing. */
function Contexts({ host, client, content }: FrameDocumentProps & { content: FrameContent }) {
  const { site, page } = content;
  const { mode, direction, dense } = content.settings;
  const { language } = site;
  const docs = React.useMemo<Docs>(() => {
    const sidebar = createSidebarStore(site.navigationUrl);
    return { site, host, client, sidebar, followingLink: { current: false } };
  }, [site, host, client]);
  const settings = React.useMemo(() => {
    const defaults = { mode, direction, dense, userLanguage: language };
    return createSettingsStore({ isolated: true, defaults });
  }, [mode, direction, dense, language]);

  React.useLayoutEffect(() => {
    const root = Object.assign(document.documentElement, { lang: language, dir: direction });
    root.dataset.mode = mode;
    root.toggleAttribute('data-dense', dense);
  }, [mode, direction, dense, language]);

  return (
    <DocsContext value={docs}>
      <LeanI18nProvider
        language={language}
        dictionary={site.translations}
        fallbackLanguage={site.routes.languages[0]}
      >
        <SettingsProvider store={settings}>
          <PageProvider page={page}>
            <title>{content.name}</title>
            <base href={page.href} target="_parent" />
            <FramedDemo key={content.run} {...content} />
          </PageProvider>
        </SettingsProvider>
      </LeanI18nProvider>
    </DocsContext>
  );
}

/** The inside of a phone view. It shows nothing until the page around it names a demo. */
export function FrameDocument(props: FrameDocumentProps): React.ReactNode {
  const [content, setContent] = React.useState<FrameContent>();
  React.useEffect(() => offerFrame(setContent), []);
  return content && <Contexts {...props} content={content} />;
}
