import { escapeHtml, type TocEntry } from '@vitrine/docs-core';
import type { ListItem } from 'mdast';
import { toText } from '../../base/write-markdown.js';
import { groupByKind } from '../kinds.js';
import type { Reference } from '../reference.js';
import { html, joinBodies, renderHeading, type Body } from './body.js';
import { writeName } from './code.js';
import type { Marks, Writer } from './writer.js';

interface Link extends Marks {
  path: string;
  anchor?: string;
  name: string;
  /** A line under the name. */
  note?: string;
}

/** A heading over links to pages. */
export function renderLinks(entry: TocEntry, links: Link[], writer: Writer): Body {
  if (links.length === 0) return joinBodies();
  const urlOf = ({ path, anchor }: Link) => writer.href(anchor ? `${path}#${anchor}` : path);
  const items = links.map((link) => {
    const note = link.note ? `<small${writer.lang}>${escapeHtml(link.note)}</small>` : '';
    return `<li><a href="${escapeHtml(urlOf(link))}">${writeName(link.name)}</a>${writer.badges(link)}${note}</li>`;
  });
  function toItem(link: Link): ListItem {
    const name = { type: 'link' as const, url: urlOf(link), children: [toText(link.name)] };
    const after = toText(writer.badgeText(link) + (link.note ? `: ${link.note}` : ''));
    return { type: 'listItem', children: [{ type: 'paragraph', children: [name, after] }] };
  }
  const text = links.map(({ name }) => name).join(' ');
  return joinBodies(renderHeading(entry, writer), {
    body: [html(`<ul class="vt-api-links">${items.join('')}</ul>`)],
    sections: [{ depth: entry.depth, id: entry.id, title: entry.text, text, code: '' }],
    twin: [() => [{ type: 'list', spread: false, children: links.map(toItem) }]],
  });
}

const MAX_NOTE = 120;

function toNote({ summary }: Reference): string | undefined {
  const [sentence] = summary?.text.split(/(?<=[.!?])\s(?=\p{Lu})/u) ?? [];
  if (!sentence || sentence.length <= MAX_NOTE) return sentence;
  return `${sentence.slice(0, MAX_NOTE).replace(/\s\S*$/, '')}…`;
}

/** Every export of a library, by kind. `claim` gives an id that the page does not have yet. */
export function renderIndex(
  references: Reference[],
  claim: (id: string) => string,
  writer: Writer,
): Body {
  // The page of a component's parts lists those.
  const listed = references.filter(({ anchor, isRelated }) => !anchor || isRelated);
  return joinBodies(
    ...groupByKind(listed, references).map(({ id, title, members }) => {
      const shown = members.filter(({ isRelated, kind }) => !isRelated || kind !== 'namespace');
      // Among bare names, a few notes would only leave gaps.
      const hasNotes =
        id !== 'related-types' && shown.filter(({ summary }) => summary).length * 2 > shown.length;
      const links = hasNotes ? shown.map((each) => ({ ...each, note: toNote(each) })) : shown;
      return renderLinks({ id: claim(id), text: writer.t(title), depth: 2 }, links, writer);
    }),
  );
}
