import { readMarkdown } from '../../base/write-markdown.js';
import { toAlert } from '../../pages/blocks/callout.js';
import { createClaim } from '../anchors.js';
import type { Comment, Reference } from '../reference.js';
import { html, joinBodies, renderComment, renderHeading, type Body } from './body.js';
import { code } from './code.js';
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
  const { kind, deprecated, details, signature, sections, shared = [] } = reference;
  const { depth, prefix, imported } = layout;
  const isBrief = imported !== undefined;
  const claim = createClaim();
  const toId = (id: string) => claim(prefix + id);
  const heading = (name: string) =>
    isBrief ? {} : renderHeading({ id: toId(name), text: writer.t(`api.${name}`), depth }, writer);
  const imports = writeImports(reference);
  const isBare = isBrief && kind !== 'component' && sections.length + shared.length === 1;
  const tables = renderTables(reference, { depth, toId, isBare }, writer);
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
    twin: [() => [toAlert('warning', title, readMarkdown(writer.markdown(advice)))]],
  };
}

function renderNotes(reference: Reference, isBrief: boolean, writer: Writer): Partial<Body> {
  const { kind, sections, element, ref, imports, aliases = [] } = reference;
  const hasProps = sections.some((each) => each.kind === 'props' || each.kind === 'inherited');
  function write(say: Writer['message'], quote: (name: string) => string): string {
    const list = (key: string, named: typeof aliases) =>
      named.length > 0 && say(key, { names: named.map(({ name }) => quote(name)).join(', ') });
    const isValue = kind !== 'interface' && kind !== 'type';
    const types = isValue ? aliases.filter(({ isType }) => isType) : [];
    return [
      kind === 'component' && !hasProps && say('api.noProps'),
      element && say('api.attributes', { element: quote(element) }),
      ref && say('api.ref', { element: quote(ref) }),
      list(
        'api.aliases',
        aliases.filter((each) => !types.includes(each)),
      ),
      list('api.typeAliases', types),
      imports.length === 0 && kind !== 'namespace' && !isBrief && say('api.notExported'),
    ]
      .filter(Boolean)
      .join(' ');
  }
  const notes = write(writer.message, code);
  if (!notes) return {};
  return {
    body: [html(`<p class="vt-api-notes">${notes}</p>`)],
    twin: [() => readMarkdown(write(writer.t, (name) => `\`${name}\``))],
  };
}

/** An export under a heading of its own, among others: on a docs tab, or on a page that it shares. */
export function renderUnderHeading(
  reference: Reference,
  { id, ...layout }: Omit<Layout, 'depth'> & { id: string },
  writer: Writer,
): Body {
  const { name, plan, summary, aliases = [] } = reference;
  const body = joinBodies(
    renderHeading({ id, text: name, depth: 2 }, writer, reference),
    summary ? renderComment(summary, writer) : {},
    renderReference(reference, { ...layout, depth: 3 }, writer),
  );
  const text = body.sections.map((section) => section.text).join(' ');
  const names = aliases.map((alias) => alias.name).join(' ');
  return { ...body, sections: [{ depth: 2, id, title: name, text, code: names, plan }] };
}
