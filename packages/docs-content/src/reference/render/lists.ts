import { escapeHtml, type Plan, type TocEntry } from '@vitrine/docs-core';
import type { ListItem } from 'mdast';
import { toText } from '../../base/write-markdown.js';
import type { Reference } from '../reference.js';
import { html, joinBodies, renderHeading, type Body } from './reference-body.js';
import type { Writer } from './writer.js';

interface Link {
  path: string;
  name: string;
  plan?: Plan;
}

/** A heading over links to pages. */
export function renderLinks(entry: TocEntry, links: Link[], writer: Writer): Body {
  if (links.length === 0) return joinBodies();
  const items = links.map(
    ({ path, name, plan }) =>
      `<li><a href="${escapeHtml(writer.href(path))}">${escapeHtml(name)}</a>${writer.badge(plan)}</li>`,
  );
  function toItem({ path, name, plan }: Link): ListItem {
    const link = { type: 'link' as const, url: writer.href(path), children: [toText(name)] };
    return {
      type: 'listItem',
      children: [{ type: 'paragraph', children: [link, toText(writer.badgeText(plan))] }],
    };
  }
  const text = links.map(({ name }) => name).join(' ');
  return joinBodies(renderHeading(entry, writer), {
    body: [html(`<ul class="vt-api-links">${items.join('')}</ul>`)],
    sections: [{ depth: entry.depth, id: entry.id, title: entry.text, text, code: '' }],
    twin: [() => [{ type: 'list', spread: false, children: links.map(toItem) }]],
  });
}

/** Every export of a library, by kind. `claim` gives an id that the page does not have yet. */
export function renderIndex(
  references: Reference[],
  claim: (id: string) => string,
  writer: Writer,
): Body {
  return joinBodies(
    ...(['component', 'hook', 'interface'] as const).map((kind) =>
      renderLinks(
        { id: claim(`${kind}s`), text: writer.t(`api.${kind}s`), depth: 2 },
        references.filter((reference) => reference.kind === kind),
        writer,
      ),
    ),
  );
}
