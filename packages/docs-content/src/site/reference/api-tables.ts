import type { ApiBlock } from '@vitrine/docs-core';
import type { ApiTableOptions } from '../../base/directive.js';
import { createClaim } from '../../reference/anchors.js';
import { renderTables } from '../../reference/render/tables.js';
import { getFile, type LoadedPage } from '../load-page.js';
import type { Guides } from './guides.js';
import type { Writers } from './writers.js';

/** Gives a function that makes a guide's `ApiTable`s, each at the index of its directive. */
export function createTableRenderer(
  { tables }: Guides,
  language: string,
  writerOf: Writers,
): (page: LoadedPage) => (ApiBlock | undefined)[] {
  return (page) => {
    const { directives, anchors } = getFile(page, language).parsed;
    const claim = createClaim(anchors);
    return directives.map((directive) => {
      const reference = tables.get(directive);
      if (!reference) return undefined;
      const toId = (name: string): string => claim(`${reference.slug}-${name}`);
      const depth = directive.options.depth as ApiTableOptions['depth'];
      // The guide's own heading says what a single table is.
      const isBare = reference.sections.length + (reference.shared?.length ? 1 : 0) === 1;
      return renderTables(reference, { depth, toId, isBare }, writerOf(reference));
    });
  };
}
