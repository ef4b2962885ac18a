import { isOutsideUrl, splitUrl, type NavEntry } from '@vitrine/docs-core';
import { slug } from 'github-slugger';
import type { NavItem, SourceSite } from '../source/model.js';
import { toPath } from '../source/pages.js';

export interface Navigation {
  nav: NavEntry[];
  /** Labels by language, and then by pathname. */
  labels: Record<string, Record<string, string>>;
}

/** The navigation as the config takes it: each page once, and only those that exist. */
export function toNavigation(site: SourceSite): Navigation {
  const labels: Navigation['labels'] = {};
  const seen = new Set<string>();
  const findPage = (path: string | undefined, language?: string) =>
    site.pages.find((page) => page.path === path && page.language === language);

  function claim(written: string | undefined): string | undefined {
    if (written === undefined || /^(https?:|mailto:)/.test(written)) return written;
    const old = toPath(splitUrl(written).pathname);
    const path = findPage(old) ? old : toPath(site.redirects.get(old) ?? old);
    if (
      isOutsideUrl(written) ||
      seen.has(path) ||
      findPage(path)?.data.unlisted === true ||
      !(findPage(path) ?? site.apiPaths?.includes(path))
    )
      return undefined;
    seen.add(path);
    return path;
  }

  function toEntry(item: NavItem): NavEntry[] {
    const path = claim(item.path);
    const children = (item.children ?? []).flatMap(toEntry);
    if (!path && children.length === 0) return [];
    const title = item.label || findPage(path)?.label;
    if (!title && !path) return children;

    const translated = site.languages.slice(1).flatMap((language) => {
      const text =
        item.labels?.[language] ??
        (children.length > 0 && item.label ? undefined : findPage(path, language)?.label);
      return text && text !== title ? [[language, text] as const] : [];
    });
    // A group is translated by a pathname, which needs no page.
    const pathname = path ?? (translated.length > 0 ? `/group/${slug(title ?? '')}` : undefined);
    for (const [language, text] of translated) (labels[language] ??= {})[pathname ?? ''] = text;
    return [
      {
        pathname,
        [item.isHeading ? 'subheader' : 'title']: title,
        children: children.length > 0 ? children : undefined,
      },
    ];
  }

  return { nav: site.nav.flatMap(toEntry), labels };
}
