import { groupChanges } from '@vitrine/docs-api/changes';
import { escapeHtml } from '@vitrine/docs-core';
import { toText } from '../../base/write-markdown.js';
import { createClaim } from '../anchors.js';
import { createApiLinks } from '../links.js';
import type { Reference, Release } from '../reference.js';
import { html, joinBodies, renderHeading, type Body } from '../render/body.js';
import { renderLinks } from '../render/lists.js';
import type { Writer } from '../render/writer.js';
import { listWhole, toTables } from './arrange.js';
import { listNames } from './mark-new.js';
import { renderExports, renderTable, type ChangesContext } from './render-table.js';

function renderNote(text: string): Partial<Body> {
  return {
    body: [html(`<p>${escapeHtml(text)}</p>`)],
    twin: [() => [{ type: 'paragraph', children: [toText(text)] }]],
  };
}

/** Links to the pages of some releases. */
export function renderReleases(
  releases: Release[],
  id: string,
  title: string,
  writer: Writer,
): Body {
  const links = releases.map(({ path, version }) => ({
    path,
    name: writer.t('changes.title', { version }),
  }));
  return { ...renderLinks({ id, text: title, depth: 2 }, links, writer), sections: [] };
}

/** The body of a "What changed" page. */
export function renderRelease(
  release: Release,
  site: { releases: Release[]; references: Reference[] },
  writer: Writer,
): Body {
  const { t } = writer;
  const references = site.references.filter(({ entry }) => entry === release.entry);
  const byName = new Map(
    references.toReversed().flatMap((each) => listNames(each).map((name) => [name, each] as const)),
  );
  const links = createApiLinks(references);
  const groups = groupChanges(release.changes);
  const context: ChangesContext = {
    writer,
    claim: createClaim(['api', 'releases', ...groups.map(([group]) => group)]),
    findUrl(name, member) {
      const reference = byName.get(name);
      const found =
        reference && links.find(member ? `${reference.name}#${member}` : reference.name);
      return found && writer.resolve(found.url);
    },
  };
  const isComponent = (name: string) => byName.get(name)?.kind === 'component';

  const counts = groups.map(
    ([group, { length }]) =>
      `<li data-change="${group}"><a href="#${group}"><b>${length}</b> ${escapeHtml(t(`changes.group.${group}`))}</a></li>`,
  );
  const sections = groups.map(([group, changes]) =>
    joinBodies(
      renderHeading({ id: group, text: t(`changes.group.${group}`), depth: 2 }, writer),
      renderNote(t(`changes.note.${group}`)),
      ...toTables(changes, isComponent).map((table) => renderTable(table, group, context)),
      ...(['removed', 'deprecated', 'added'] as const).map((kind) =>
        renderExports(kind, listWhole(changes, kind), context),
      ),
    ),
  );
  const others = site.releases.filter((each) => each.entry === release.entry && each !== release);
  return joinBodies(
    groups.length > 0
      ? { body: [html(`<ul class="vt-changes-counts">${counts.join('')}</ul>`)] }
      : renderNote(t('changes.none')),
    ...sections,
    renderReleases(others, 'releases', t('changes.otherReleases'), writer),
  );
}
