import type { ApiChange } from '@vitrine/docs-api/changes';
import { escapeHtml } from '@vitrine/docs-core';
import type { PhrasingContent, RootContent } from 'mdast';
import { toText } from '../../base/write-markdown.js';
import type { Section } from '../../pages/parsed-page.js';
import { html, joinBodies, renderHeading, type Body } from '../render/body.js';
import { code, writeName } from '../render/code.js';
import type { Writer } from '../render/writer.js';
import type { Table } from './arrange.js';
import { describeChange, type Line } from './describe-change.js';

export interface ChangesContext {
  writer: Writer;
  claim(id: string): string;
  /** The final URL of an export's page or of its row, if it has one today. */
  findUrl(name: string, member?: string): string | undefined;
}

/** A heading names this many exports. With more, the rest are under it. */
const MAX_NAMES = 3;

export const toId = (text: string): string =>
  text.replace(/[^\p{L}\p{N}_$]+/gu, '-').replace(/^-|-$/g, '');

function writeLine(line: Line): string {
  return line
    .map((piece) => (typeof piece === 'string' ? escapeHtml(piece) : code(piece.code)))
    .join('');
}

function toPhrases(line: Line): PhrasingContent[] {
  return line.map((piece) =>
    typeof piece === 'string' ? toText(piece) : { type: 'inlineCode', value: piece.code },
  );
}

function toLinked(name: string, url: string | undefined): PhrasingContent {
  const text: PhrasingContent = { type: 'inlineCode', value: name };
  return url ? { type: 'link', url, children: [text] } : text;
}

/** A heading stays out of the contents, which a large release would fill with hundreds. */
function renderTitle(text: string, id: string, writer: Writer): Body {
  return { ...renderHeading({ id, text, depth: 3 }, writer), toc: [] };
}

/** Names side by side. With `ids`, each can be linked to. */
function renderNameList(
  names: string[],
  { findUrl }: ChangesContext,
  ids?: string[],
): Partial<Body> {
  const items = names.map((name, index) => {
    const url = findUrl(name);
    const text = url ? `<a href="${escapeHtml(url)}">${writeName(name)}</a>` : writeName(name);
    return `<li${ids ? ` id="${escapeHtml(ids[index] ?? '')}"` : ''}>${text}</li>`;
  });
  const toTwin = (): RootContent[] => [
    {
      type: 'paragraph',
      children: names.flatMap((name, index) => [
        toText(index > 0 ? ', ' : ''),
        toLinked(name, findUrl(name)),
      ]),
    },
  ];
  return { body: [html(`<ul class="vt-changes-names">${items.join('')}</ul>`)], twin: [toTwin] };
}

/** The exports that came, went or were deprecated. Search finds those that went, as no other page has them. */
export function renderExports(
  kind: ApiChange['kind'],
  names: string[],
  context: ChangesContext,
): Body {
  if (names.length === 0) return joinBodies();
  const { writer, claim } = context;
  const title = renderTitle(writer.t(`changes.exports.${kind}`), claim(`${kind}-exports`), writer);
  const ids = names.map((name) => claim(`${kind}-${toId(name)}`));
  const text = writer.t('changes.removedExport');
  const sections = names.map((name, index) => ({
    depth: 3,
    id: ids[index] ?? '',
    title: name,
    text,
    code: '',
  }));
  return joinBodies(
    title,
    renderNameList(names, context, ids),
    kind === 'removed' ? { sections } : {},
  );
}

export function renderTable(
  { exports, rows }: Table,
  group: string,
  context: ChangesContext,
): Body {
  const { writer, claim, findUrl } = context;
  const { t } = writer;
  const [first = ''] = exports;
  const isLong = exports.length > MAX_NAMES;
  const shown = exports.slice(0, isLong ? MAX_NAMES - 1 : MAX_NAMES).join(t('changes.separator'));
  const title = isLong
    ? t('changes.andOthers', { names: shown, count: String(exports.length - MAX_NAMES + 1) })
    : shown;
  const heading = renderTitle(title, claim(`${group}-${toId(first)}`), writer);

  const described = rows.map((change) => ({
    change,
    name: change.member ?? t('changes.itself'),
    id: claim([change.kind, toId(first), toId(change.member ?? '')].filter(Boolean).join('-')),
    url:
      change.kind === 'removed'
        ? undefined
        : exports.map((name) => findUrl(name, change.member ?? undefined)).find(Boolean),
    lines: describeChange(change, t),
  }));
  const items = described.map(({ change, name, id, url, lines }) => {
    const term = `<a href="${escapeHtml(url ?? `#${encodeURI(id)}`)}">${writeName(name)}</a>`;
    const text = lines.map((line) => `<p>${writeLine(line)}</p>`).join('');
    return `<div id="${escapeHtml(id)}"><dt data-change="${change.kind}">${term}</dt><dd>${text}</dd></div>`;
  });
  const toTwin = (): RootContent[] => {
    const children = described.map(({ name, url, lines }) => {
      const phrases = lines.flatMap((line, index) => [
        toText(index > 0 ? '; ' : ': '),
        ...toPhrases(line),
      ]);
      const paragraph = { type: 'paragraph' as const, children: [toLinked(name, url), ...phrases] };
      return { type: 'listItem' as const, children: [paragraph] };
    });
    return [{ type: 'list', spread: false, children }];
  };
  const sections = described.flatMap(({ change, id }): Section[] => {
    const removed = change.details.filter(({ aspect }) => aspect === 'removed').map(({ at }) => at);
    const text = t('changes.removedFrom', { names: title });
    if (change.kind === 'removed')
      return [{ depth: 3, id, title: change.member ?? '', text, code: '' }];
    return removed.map((name) => ({ depth: 3, id, title: name, text, code: '' }));
  });
  return joinBodies(heading, isLong ? renderNameList(exports, context) : {}, {
    body: [html(`<div class="vt-api"><dl>${items.join('')}</dl></div>`)],
    sections,
    twin: [toTwin],
  });
}
