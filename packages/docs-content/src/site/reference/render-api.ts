import { escapeHtml, type PageModel } from '@vitrine/docs-core';
import type { SiteUrls } from '../../base/site-urls.js';
import { getIndexPath } from '../../reference/paths.js';
import type { Reference } from '../../reference/reference.js';
import { renderIndex } from '../../reference/render/lists.js';
import { joinBodies, renderReference } from '../../reference/render/reference-body.js';
import { createWriter } from '../../reference/render/writer.js';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';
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
): (page: LoadedPage, model: PageModel) => PageModel[] {
  const { config, language, t } = edition;
  const writer = createWriter(language, t, urls);

  function renderExport(reference: Reference, model: PageModel): PageModel {
    const { kind, name, summary } = reference;
    const description = summary?.text ?? t(`api.about.${kind}`, { name });
    return {
      ...model,
      description,
      descriptionHtml: summary
        ? `<span${writer.lang}>${writer.html(summary)}</span>`
        : escapeHtml(description),
      ...joinBodies(
        renderReference(reference, { depth: 2, prefix: '' }, writer),
        renderGuides(usersOf.get(reference) ?? [], edition, writer),
      ),
    };
  }

  return (page, written) => {
    const { api: subject } = page;
    // No file stands behind a generated page, so there is nothing to edit.
    let model = subject ? { ...written, api: subject.kind, editUrl: undefined } : written;
    if (subject && subject.kind !== 'index') return [renderExport(subject, model)];
    if (subject) {
      const description = t('api.about.index');
      model = { ...model, description, descriptionHtml: escapeHtml(description) };
    }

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
    if (listed.length > 0)
      model = { ...model, ...joinBodies(model, renderIndex(listed, claim, writer)) };
    const named = subjects.get(page.path);
    return named ? renderGuide(model, named, claim, writer) : [model];
  };
}
