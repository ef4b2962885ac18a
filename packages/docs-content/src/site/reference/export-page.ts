import { escapeHtml } from '@vitrine/docs-core';
import { createClaim, getPrefix } from '../../reference/anchors.js';
import type { Reference } from '../../reference/reference.js';
import { joinBodies, renderComment } from '../../reference/render/body.js';
import { writeName } from '../../reference/render/code.js';
import { renderLinks } from '../../reference/render/lists.js';
import { renderReference, renderUnderHeading } from '../../reference/render/reference-body.js';
import { writeImports } from '../../reference/render/snippets.js';
import type { Writer } from '../../reference/render/writer.js';
import type { Edition } from '../edition.js';
import { append, type SitePage } from '../site-page.js';
import { renderGuides } from './list-guides.js';
import type { SiteApi } from './site-api.js';

/** The letters of a title that fit a small phone. */
const TITLE_LINE = 16;

export function describe(
  page: SitePage,
  description: string,
  descriptionHtml: string = escapeHtml(description),
): SitePage {
  return {
    ...page,
    model: { ...page.model, description, descriptionHtml },
    sections: [{ ...page.sections[0], text: description }],
  };
}

/** Fills the page of an export, and of those that share it. */
export function renderExportPage(
  reference: Reference,
  page: SitePage,
  { api, edition, writer }: { api: SiteApi; edition: Edition; writer: Writer },
): SitePage {
  const { kind, name, path, summary, since, isRelated, aliases = [] } = reference;
  const shown = api.byPath.get(path) ?? [];
  const parts = shown.filter(({ anchor }) => anchor);
  const about = isRelated && kind === 'namespace' ? 'related' : kind;
  const described = summary
    ? describe(page, summary.text, `<span${writer.lang}>${writer.html(summary)}</span>`)
    : describe(page, writer.t(`api.about.${about}`, { name }));

  const claim = createClaim(parts.map(({ anchor = '' }) => anchor));
  const guides = new Set(shown.flatMap((each) => api.usersOf.get(each) ?? []));
  const users = [...(api.mentions.get(reference) ?? [])].filter((each) => each.path !== path);
  const lists = joinBodies(
    renderLinks({ id: claim('used-by'), text: writer.t('api.usedBy'), depth: 2 }, users, writer),
    renderGuides([...guides], claim('guides'), edition, writer),
  );
  const imported = writeImports(reference);
  const body = joinBodies(
    // In the twin, the summary keeps its formatting.
    summary ? { twin: renderComment(summary, writer).twin } : {},
    renderReference(reference, { depth: 2, prefix: '' }, writer),
    ...parts.map((part) =>
      renderUnderHeading(
        part,
        { id: part.anchor ?? '', prefix: getPrefix(part), imported },
        writer,
      ),
    ),
    // Its pages all have these headings, which search has no use for.
    { ...lists, sections: [] },
  );
  const titleHtml = writeName(name, TITLE_LINE) + writer.badges({ since });
  return append(
    {
      ...described,
      model: { ...described.model, titleHtml },
      ...(summary && { twin: { description: [], body: [] } }),
      subject: { aliases: aliases.map((alias) => alias.name), isRelated, plan: reference.plan },
    },
    body,
  );
}
