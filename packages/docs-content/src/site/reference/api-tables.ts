import type { ApiBlock } from '@vitrine/docs-core';
import type { ApiTableOptions } from '../../base/directive.js';
import type { SiteUrls } from '../../base/site-urls.js';
import { renderTables } from '../../reference/render/tables.js';
import { createWriter } from '../../reference/render/writer.js';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';
import type { Guides } from './guides.js';

/** Gives a function that makes a guide's `ApiTable`s, each at the index of its directive. */
export function createTableRenderer(
  { tables }: Guides,
  { language, t }: Edition,
  urls: SiteUrls,
): (page: LoadedPage) => (ApiBlock | undefined)[] {
  const writer = createWriter(language, t, urls);
  return (page) => {
    const { directives, anchors } = getFile(page, language).parsed;
    const ids = new Set(anchors);
    return directives.map((directive) => {
      const reference = tables.get(directive);
      if (!reference) return undefined;
      const toId = (name: string): string => {
        const wanted = `${reference.slug}-${name}`;
        let id = wanted;
        for (let count = 1; ids.has(id); count += 1) id = `${wanted}-${count}`;
        ids.add(id);
        return id;
      };
      const depth = directive.options.depth as ApiTableOptions['depth'];
      // The guide's own heading says what a single table is.
      const isBare = reference.sections.length === 1;
      return renderTables(reference, { depth, toId, isBare }, writer);
    });
  };
}
