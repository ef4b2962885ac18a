'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { AdArea } from '../ads/AdArea.js';
import { PageTabs } from '../api/PageTabs.js';
import { Html } from '../base/Html.js';
import { Blocks } from '../blocks/Blocks.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';
import { Slot } from '../context/Slot.js';
import { Icon } from '../icons/Icon.js';
import { Badges } from '../navigation/Badges.js';
import { InlineTableOfContents } from '../toc/TableOfContents.js';
import { CopyPage } from './CopyPage.js';

export function Article(): React.JSX.Element {
  const t = useTranslate();
  const { languages } = useDocsConfig();
  const { page, activePage, activePageParents } = usePage();
  const directionOf = (code: string) => languages.find((each) => each.code === code)?.direction;
  const untranslated = page.contentLanguage !== page.language;
  const contentDirection = directionOf(page.contentLanguage);
  const original = untranslated && {
    lang: page.contentLanguage,
    dir: contentDirection === directionOf(page.language) ? undefined : contentDirection,
  };
  // The sidebar draws a subheader inside another as the next heading, not as a part of it.
  const trail = activePageParents.filter(
    ({ kind }, index) => kind !== 'subheader' || activePageParents[index - 1]?.kind !== kind,
  );

  return (
    <article data-written={page.api ? undefined : contentDirection}>
      {untranslated && (
        <p className="vt-notice" role="note">
          <Icon name="globe" />
          {t('page.untranslated')}
        </p>
      )}
      {!page.layout && (
        <header className="vt-page-head">
          <Slot name="PageHeader">
            {trail.length > 0 && (
              <ol className="vt-breadcrumb" aria-label={t('page.breadcrumb')}>
                {trail.toReversed().map(({ id, title }) => (
                  <li key={id}>{title}</li>
                ))}
              </ol>
            )}
            <div className="vt-title">
              <Html as="h1" id={page.titleId} html={page.titleHtml} {...original} />
              {activePage && <Badges flags={activePage} />}
              {page.listing && <CopyPage markdownUrl={page.listing.markdownUrl} />}
            </div>
            {page.descriptionHtml && (
              <Html as="p" className="vt-description" html={page.descriptionHtml} {...original} />
            )}
          </Slot>
          <AdArea />
        </header>
      )}
      {page.tabs && <PageTabs tabs={page.tabs} />}
      {!page.layout && (
        <Slot name="InlineTableOfContents">
          <InlineTableOfContents entries={page.toc} />
        </Slot>
      )}
      <div className="vt-prose" {...original}>
        <Blocks blocks={page.body} />
      </div>
    </article>
  );
}
