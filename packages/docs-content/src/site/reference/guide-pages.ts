import type { DocsTab } from '@vitrine/docs-core';
import type { Reference } from '../../reference/reference.js';
import { joinBodies } from '../../reference/render/body.js';
import { renderLinks } from '../../reference/render/lists.js';
import { renderUnderHeading } from '../../reference/render/reference-body.js';
import { append, type SitePage } from '../site-page.js';
import type { GuideSubjects } from './guides.js';
import type { Writers } from './writers.js';

export function listTabs({
  components,
  hooks,
  hasTabs,
}: GuideSubjects): { docsTab: DocsTab; references: Reference[] }[] {
  const tabs = [
    { docsTab: 'components-api' as const, references: components },
    { docsTab: 'hooks-api' as const, references: hooks },
  ];
  return hasTabs ? tabs.filter(({ references }) => references.length > 0) : [];
}

/** A guide with links to the reference at its end or, with tabs, followed by the page of each. */
export function renderGuide(
  guide: SitePage,
  subjects: GuideSubjects,
  claim: (id: string) => string,
  writerOf: Writers,
): SitePage[] {
  const writer = writerOf();
  const tabs = listTabs(subjects);
  if (tabs.length === 0) {
    const entry = { id: claim('api'), text: writer.t('api.heading'), depth: 2 as const };
    const references = [...new Set([...subjects.components, ...subjects.hooks])];
    // Parts that share a page need only the link to that.
    const isOwnPage = ({ anchor, path }: Reference) =>
      !anchor || !references.some((each) => each.path === path && !each.anchor);
    return [append(guide, renderLinks(entry, references.filter(isOwnPage), writer))];
  }

  function renderOnTab(reference: Reference) {
    // The guide's title may have the bare slug as its id.
    const layout = { id: `${reference.slug}-reference`, prefix: `${reference.slug}-` };
    return renderUnderHeading(reference, layout, writerOf(reference));
  }

  const { title, path, href, language } = guide.model;
  const pages = [
    guide,
    ...tabs.map(({ docsTab, references }) => {
      const model = {
        ...guide.model,
        layout: undefined,
        body: [],
        toc: [],
        title: `${title} – ${writer.t(`api.tabs.${docsTab}`)}`,
        path: `${path}${docsTab}/`,
        href: `${href}${docsTab}/`,
        docsTab,
        lastUpdated: undefined,
        contentLanguage: language,
      };
      return append(
        { ...guide, model, twin: { ...guide.twin, body: [] }, generated: [] },
        joinBodies(...references.map(renderOnTab)),
      );
    }),
  ];
  return pages.map((page) => ({
    ...page,
    model: {
      ...page.model,
      tabs: pages.map(({ model }) => ({
        title: writer.t(`api.tabs.${model.docsTab ?? 'guide'}`),
        href: model.href,
        ...(model === page.model && { current: true }),
      })),
    },
  }));
}
