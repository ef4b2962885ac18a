import { escapeHtml, type DocsTab, type PageModel } from '@vitrine/docs-core';
import type { Reference } from '../../reference/reference.js';
import { renderReferenceList } from '../../reference/render/lists.js';
import {
  html,
  joinBodies,
  renderReference,
  renderSection,
  type Body,
} from '../../reference/render/reference-body.js';
import type { Writer } from '../../reference/render/writer.js';
import type { GuideSubjects } from './guides.js';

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
  guide: PageModel,
  subjects: GuideSubjects,
  claim: (id: string) => string,
  writer: Writer,
): PageModel[] {
  const tabs = listTabs(subjects);
  if (tabs.length === 0) {
    const list = renderReferenceList(
      [...new Set([...subjects.components, ...subjects.hooks])],
      writer,
    );
    const entry = { id: claim('api'), text: writer.t('api.heading'), depth: 2 as const };
    return [{ ...guide, ...joinBodies(guide, renderSection(entry, [list], writer)) }];
  }

  const pages = [
    guide,
    ...tabs.map(({ docsTab, references }): PageModel => {
      const path = `${guide.path}${docsTab}/`;
      return {
        ...guide,
        ...joinBodies(...references.map((reference) => renderOnTab(reference, writer))),
        title: `${guide.title} – ${writer.t(`api.tabs.${docsTab}`)}`,
        path,
        href: `${guide.href}${docsTab}/`,
        docsTab,
        contentLanguage: guide.language,
      };
    }),
  ];
  return pages.map((page) => ({
    ...page,
    tabs: pages.map(({ href, docsTab }) => ({
      title: writer.t(`api.tabs.${docsTab ?? 'guide'}`),
      href,
      ...(href === page.href && { current: true }),
    })),
  }));
}

function renderOnTab(reference: Reference, writer: Writer): Body {
  const { name, slug, plan, summary } = reference;
  // The guide's title may have the bare slug as its id.
  const id = `${slug}-reference`;
  const heading = writer.heading(2, id, escapeHtml(name) + writer.badge(plan));
  const lead = summary ? `<p${writer.lang}>${writer.html(summary)}</p>` : '';
  return joinBodies(
    { body: [html(heading + lead)], toc: [{ id, text: name, depth: 2 }] },
    renderReference(reference, { depth: 3, prefix: `${slug}-` }, writer),
  );
}
