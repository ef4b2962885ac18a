import { passMarkdown } from '../../base/write-markdown.js';
import { toAlert } from '../../pages/blocks/callout.js';
import { createClaim } from '../anchors.js';
import type { Comment, Reference } from '../reference.js';
import { joinBodies, renderComment, renderHeading, type Body } from './body.js';
import { renderNotes } from './notes.js';
import { renderSnippet, writeImports } from './snippets.js';
import { renderTables } from './tables.js';
import type { Writer } from './writer.js';

interface Layout {
  depth: 2 | 3;
  /** What starts each id. */
  prefix: string;
  /** For one of many on a page: the imports that the page has shown. It then has fewer headings. */
  imported?: string;
}

/** Everything about an export below its title and summary. */
export function renderReference(reference: Reference, layout: Layout, writer: Writer): Body {
  const { kind, deprecated, details, isRelated, shared = [] } = reference;
  const { depth, prefix, imported } = layout;
  const isBrief = imported !== undefined;
  // Among a hundred types, the rows of each are enough.
  const signature =
    isBrief && isRelated && reference.sections.length > 0 ? undefined : reference.signature;
  // A signature has the links that such a table has.
  const sections = reference.sections.filter(
    ({ kind, rows }) => kind !== 'definition' || !signature || rows.some((row) => row.definitions),
  );
  const claim = createClaim();
  const toId = (id: string) => claim(prefix + id);
  const heading = (name: string) =>
    isBrief ? {} : renderHeading({ id: toId(name), text: writer.t(`api.${name}`), depth }, writer);
  const imports = writeImports(reference);
  // Such a table is the whole of its export, and says itself what it is.
  const isBare =
    isBrief &&
    kind !== 'component' &&
    sections.length + shared.length === 1 &&
    /^(properties|members|definition)$/.test(sections[0]?.kind ?? '');
  const tables = renderTables({ ...reference, sections }, { depth, toId, isBare }, writer);
  const toc = isBrief ? [] : tables.sections.map(({ id, title }) => ({ id, text: title, depth }));

  return joinBodies(
    deprecated ? renderDeprecation(deprecated, writer) : {},
    details ? renderComment(details, writer) : {},
    ...(imports && imports !== imported ? [heading('import'), renderSnippet(imports, writer)] : []),
    ...(signature ? [heading('signature'), renderSnippet(signature, writer, reference)] : []),
    renderNotes(reference, isBrief, writer),
    tables.sections.length > 0 ? { body: [tables], toc, twin: [tables] } : {},
  );
}

function renderDeprecation(advice: Comment, writer: Writer): Body {
  const title = writer.t('api.deprecated');
  const inner = renderComment(advice, writer);
  return {
    ...inner,
    body: [{ type: 'callout', kind: 'warning', title, children: inner.body }],
    sections: inner.sections.map((section) => ({ ...section, text: `${title} ${section.text}` })),
    twin: [() => [toAlert('warning', title, passMarkdown(writer.markdown(advice)))]],
  };
}

/** An export under a heading of its own, among others: on a docs tab, or on a page that it shares. */
export function renderUnderHeading(
  reference: Reference,
  { id, ...layout }: Omit<Layout, 'depth'> & { id: string },
  writer: Writer,
): Body {
  const { name, kind, plan, summary, anchor, isRelated, aliases = [] } = reference;
  // Such as the constants that name a part's data attributes, which belong under that part.
  const isMinor = anchor && !isRelated && !name.includes('.') && /^(enum|constant)$/.test(kind);
  const depth = isMinor ? 3 : 2;
  const body = joinBodies(
    renderHeading({ id, text: name, depth }, writer, reference),
    summary ? renderComment(summary, writer) : {},
    renderReference(reference, { ...layout, depth: 3 }, writer),
  );
  const text = body.sections.map((section) => section.text).join(' ');
  const names = aliases.map((alias) => alias.name).join(' ');
  return {
    ...body,
    ...(isMinor && { toc: [] }),
    sections: [{ depth, id, title: name, text, code: names, plan }],
  };
}
