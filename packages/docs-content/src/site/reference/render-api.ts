import { escapeHtml } from '@vitrine/docs-core';
import type { SiteUrls } from '../../base/site-urls.js';
import { getIndexPath } from '../../reference/paths.js';
import type { Reference } from '../../reference/reference.js';
import { renderIndex } from '../../reference/render/lists.js';
import {
  joinBodies,
  renderComment,
  renderReference,
} from '../../reference/render/reference-body.js';
import { createWriter } from '../../reference/render/writer.js';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';
import { append, type SitePage } from '../site-page.js';
import { renderGuide } from './guide-pages.js';
import type { Guides } from './guides.js';
import { renderGuides } from './list-guides.js';

export interface SiteApi extends Guides {
  references: Reference[];
}

/** Gives a function that fills an API page, and adds to a written one what the reference has for it. */
export function createApiRenderer(
  { references, subjects, usersOf }: SiteApi,
  edition: Edition,
  urls: SiteUrls,
): (page: LoadedPage, written: SitePage) => SitePage[] {
  const { config, language, t } = edition;
  const writer = createWriter(language, t, urls);

  function describe(
    page: SitePage,
    description: string,
    descriptionHtml = escapeHtml(description),
  ): SitePage {
    return {
      ...page,
      model: { ...page.model, description, descriptionHtml },
      sections: [{ ...page.sections[0], text: description }],
    };
  }

  function renderExport(reference: Reference, page: SitePage): SitePage {
    const { kind, name, summary } = reference;
    const described = summary
      ? describe(page, summary.text, `<span${writer.lang}>${writer.html(summary)}</span>`)
      : describe(page, t(`api.about.${kind}`, { name }));
    const body = joinBodies(
      // In the twin, the summary keeps its formatting.
      summary ? { twin: renderComment(summary, writer).twin } : {},
      renderReference(reference, { depth: 2, prefix: '' }, writer),
      // Its pages all have the same headings, which search has no use for.
      { ...renderGuides(usersOf.get(reference) ?? [], edition, writer), sections: [] },
    );
    return append(
      summary ? { ...described, twin: { description: [], body: [] } } : described,
      body,
    );
  }

  return (page, written) => {
    const { api: subject } = page;
    // No file stands behind a generated page, so there is nothing to edit.
    let result = subject
      ? { ...written, model: { ...written.model, api: subject.kind, editUrl: undefined } }
      : written;
    if (subject && subject.kind !== 'index') return [renderExport(subject, result)];
    if (subject) result = describe(result, t('api.about.index'));

    const ids = new Set(getFile(page, language).parsed.anchors);
    function claim(wanted: string): string {
      let id = wanted;
      for (let count = 1; ids.has(id); count += 1) id = `${wanted}-${count}`;
      ids.add(id);
      return id;
    }
    const listed = config.api.flatMap((entry, index) =>
      entry.index !== false && getIndexPath(entry) === page.path
        ? references.filter((each) => each.entry === index)
        : [],
    );
    if (listed.length > 0) {
      const index = renderIndex(listed, claim, writer);
      // A generated index only repeats the names of other pages.
      result = append(result, subject ? { ...index, sections: [] } : index);
    }
    const named = subjects.get(page.path);
    return named ? renderGuide(result, named, claim, writer) : [result];
  };
}
