import { escapeHtml, type ApiBlock, type ApiSection } from '@vitrine/docs-core';
import { getRowId, getSectionId, isNameless } from '../anchors.js';
import { getSharedUrl } from '../links.js';
import type { Reference, Row, Section } from '../reference.js';
import { code, writeName } from './code.js';
import { writeModes } from './modes.js';
import { toApiRow } from './row-data.js';
import { NOTHING_TO_SAY, writeRow } from './row.js';
import type { Writer } from './writer.js';

export interface Placing {
  depth: ApiBlock['depth'];
  /** Keeps the ids apart where the tables share a page. It is called once for each. */
  toId(wanted: string): string;
  /** Whether the sections go without headings. */
  isBare?: boolean;
}

export interface RenderedSection {
  data: ApiSection;
  html: string;
}

function frame({ id, title }: ApiSection, inner: string, depth: number, writer: Writer): string {
  return title
    ? `<section>${writer.heading(depth, id, escapeHtml(title))}${inner}</section>`
    : `<section id="${escapeHtml(id)}">${inner}</section>`;
}

/** A member is named as it is used: `toast.success`. */
function nameRow({ name }: Row, kind: Section['kind'], owner: Reference): string {
  if (isNameless(kind)) return '';
  return kind === 'members' && /^[a-z_$][\w$]*$/i.test(name) ? `${owner.name}.${name}` : name;
}

export function renderSection(
  section: Section,
  owner: Reference,
  { depth, toId, isBare }: Placing,
  writer: Writer,
): RenderedSection {
  const { kind, rows, origin } = section;
  const modes = section.modes?.filter(({ required, optional }) => required[0] ?? optional[0]);
  const id = toId(getSectionId(section));
  // "Required" tells a reader what to pass. What the library hands over would have it on every row.
  const isOfObject = kind === 'properties' || kind === 'methods';
  const isType = owner.kind === 'interface' || owner.kind === 'type';
  const isPlain = isOfObject && isType && rows.length > 1 && rows.every(({ required }) => required);
  const isUnmarked = isPlain || kind === 'members' || kind === 'returns' || (isOfObject && !isType);
  const placed = rows.map((row) => {
    const shown = { ...row, name: nameRow(row, kind, owner) };
    return { row, data: toApiRow(shown, toId(getRowId(kind, row)), writer) };
  });

  function writeNote(say: Writer['message'], quote: (name: string) => string) {
    if (origin?.types.length)
      return say('api.declaredBy', { types: origin.types.map(quote).join(', ') });
    return isPlain ? say('api.allRequired') : undefined;
  }
  const note = writeNote(writer.t, (name) => `\`${name}\``);
  const data: ApiSection = {
    kind,
    id,
    title: isBare ? '' : writer.t(`api.${kind}`, { package: origin?.package ?? '' }),
    ...(note && { note }),
    ...(isUnmarked && { isUnmarked }),
    ...(modes?.[0] && { modes }),
    rows: placed.map((each) => each.data),
  };
  const html = placed.map((each) =>
    writeRow(each.row, isUnmarked ? { ...each.data, required: false } : each.data, writer),
  );
  const isTerse = html.every((row) => row.endsWith(NOTHING_TO_SAY));
  const style = isTerse ? 'vt-api-terse' : isNameless(kind) && 'vt-api-forms';
  const inner = [
    note ? `<p>${writeNote(writer.message, code)}</p>` : '',
    writeModes(data, writer),
    `<dl${style ? ` class="${style}"` : ''}>${html.join('')}</dl>`,
  ];
  return { data, html: frame(data, inner.join(''), depth, writer) };
}

/** The props that many components take: their names, each a link to its one row. */
export function renderShared(
  groups: NonNullable<Reference['shared']>,
  { depth, toId, isBare }: Placing,
  writer: Writer,
): RenderedSection {
  const shared = groups.map(({ name, href, props }) => ({
    name,
    href: writer.href(href),
    props: props.map((prop) => ({
      id: toId(getRowId('props', { name: prop })),
      name: prop,
      href: writer.resolve(getSharedUrl(href, prop)),
    })),
  }));
  const title = isBare ? '' : writer.t('api.shared');
  const data: ApiSection = { kind: 'inherited', id: toId('shared'), title, rows: [], shared };
  const rows = shared.map(({ name, href, props }) => {
    const links = props.map(
      (prop) =>
        `<a id="${escapeHtml(prop.id)}" href="${escapeHtml(prop.href)}">${escapeHtml(prop.name)}</a>`,
    );
    return `<div><dt><a href="${escapeHtml(href)}">${writeName(name)}</a></dt><dd class="vt-api-names">${links.join(' ')}</dd></div>`;
  });
  return {
    data,
    html: frame(data, `<dl>${rows.join('')}</dl>`, depth, writer),
  };
}
