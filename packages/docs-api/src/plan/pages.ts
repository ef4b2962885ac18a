import { toPackageName } from '@vitrine/docs-core';
import type { PlannedPage } from '../context.js';
import type { ApiLibrary } from '../options.js';
import type { Subject } from './subjects.js';

/** A library, and its index in `libraries`. */
export interface Entry {
  config: ApiLibrary;
  index: number;
}

export function toPath({ path = '/' }: ApiLibrary, slug: string): string {
  return `${path.replace(/\/$/, '')}/${slug}/`;
}

export function toPage(
  { main, aliases, styling }: Subject,
  slug: string,
  { config, index }: Entry,
): PlannedPage {
  const { name, kind, modules } = main;
  const isType = kind === 'interface' || kind === 'type';
  return {
    name,
    kind,
    entry: index,
    slug,
    path: toPath(config, slug),
    plan: isType ? undefined : config.plans?.[toPackageName(modules[0].specifier)],
    exports: [main],
    aliases,
    symbols: [main, ...aliases].flatMap(({ symbols }) => symbols),
    styling: styling.map((each) => each.main.symbol),
    modules,
  };
}

/** Shows an export on another's page. */
export function moveTo(host: PlannedPage, page: PlannedPage): void {
  page.anchor = page.slug;
  page.path = host.path;
}
