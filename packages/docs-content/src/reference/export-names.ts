import { decodePath, matchProduct } from '@vitrine/docs-core';
import type { Config } from '../base/config-types.js';
import type { Problem } from '../base/diagnostics/diagnostic.js';
import { memoize } from '../base/memoize.js';
import { API_SCHEME } from '../pages/html/api-links.js';
import { createApiLinks } from './links.js';
import type { Reference } from './reference.js';

/** Looks up what a page names, in the page's own product first. `from` is the page's path. */
export interface ExportNames {
  /** The export of a name or an alias, if it has a page or a heading. */
  find(name: string, from: string): Reference | undefined;
  /** The same with its parts: `Tabs` stands for `Tabs.Root` too. */
  findWithParts(name: string, from: string): Reference[];
  /** How to mend a name that is not found. */
  advise(name: string, from: string): string;
  /** Where an `api:` link leads, as a URL from the root, or why it leads nowhere. */
  follow(url: string, from: string): { url?: string; problem?: Problem };
  /** False when a library failed to load. That has its own error, which these would bury. */
  isWhole: boolean;
}

export function createExportNames(references: Reference[], config: Config): ExportNames {
  const links = createApiLinks(references);
  const productOf = memoize(
    (path) => matchProduct(path, config.products, config.categories).product,
  );
  const near = (from: string) => (each: Reference) => productOf(each.path) === productOf(from);
  const isWhole = config.api.every((_, index) => references.some(({ entry }) => entry === index));

  function advise(name: string, from: string): string {
    const nearest = links.suggest(name, near(from));
    return nearest
      ? `Did you mean "${nearest}"?`
      : 'Correct the name, or add the export to "api" in the config.';
  }

  function findWithParts(name: string, from: string): Reference[] {
    const owner = links.findExport(name, near(from));
    const start = `${owner?.name ?? name}.`;
    const named = references.filter(
      (each) => each.name === (owner?.name ?? name) || each.name.startsWith(start),
    );
    const nearest =
      (owner && near(from)(owner) ? owner : named.find(near(from))) ?? owner ?? named[0];
    return named.filter(({ entry }) => entry === nearest?.entry);
  }

  return {
    isWhole,
    advise,
    findWithParts,
    find: (name, from) => links.findExport(name, near(from)),
    follow(url, from) {
      const target = decodePath(url.slice(API_SCHEME.length)).replace(/\(\)$/, '');
      // Parts with a page each have no page in common, so their owner's name leads to the first.
      const found =
        links.find(target, near(from)) ??
        links.find(findWithParts(target, from)[0]?.name ?? '', near(from));
      if (found || !isWhole) return { url: found?.url };
      const message = `The link "${API_SCHEME}${target}" names no export in the API reference, nor a member of one.`;
      return { problem: { code: 'api-export', message, hint: advise(target, from) } };
    },
  };
}
