import { getHref } from '../routes/href.js';
import { decodePath, encodePath, isOutsideUrl, splitUrl } from '../routes/paths.js';
import type { RouteRules } from '../routes/rules.js';
import { deriveTitle } from './derive-title.js';
import { getEntryKey, getPageKey } from './entry-key.js';
import type { NavEntry, NavNode, Plan } from './types.js';

export interface NavContext {
  language: string;
  rules: RouteRules;
  /** The page that has a lookup key: its decoded path, and the title and plan that it gives itself. */
  getPage(key: string): { path: string; title?: string; plan?: Plan; draft?: boolean } | undefined;
  /** The translation `pages.{pathname}`, if there is one. */
  translate(pathname: string): string | undefined;
}

type Draft = Omit<NavNode, 'id' | 'children'> & { children?: Draft[] };

/** The navigation in one language, without the entries that lead nowhere. */
export function resolveNavigation(entries: NavEntry[], context: NavContext): NavNode[] {
  return withIds(entries.flatMap((entry) => resolveEntry(entry, context) ?? []));
}

function resolveEntry(entry: NavEntry, context: NavContext, groupPlan?: Plan): Draft | undefined {
  const { pathname = '', subheader, newFeature, planned, unstable } = entry;
  const key = getPageKey(entry);
  const page = key === undefined ? undefined : context.getPage(key);
  const plan = entry.plan ?? page?.plan ?? groupPlan;
  const label = {
    title: getTitle(entry, context, page?.title),
    ...(plan && { plan }),
    ...(newFeature && { newFeature }),
    ...(planned && { planned }),
    ...(unstable && { unstable }),
    ...(page?.draft && { draft: true }),
  };
  const { query, hash } = splitUrl(pathname);
  const link = page && {
    pathname: key,
    href: getHref(encodePath(page.path) + query + hash, context.language, context.rules),
  };
  // A badge on a group's own page says nothing of the pages below it.
  const children = (entry.children ?? []).flatMap(
    (child) => resolveEntry(child, context, entry.plan ?? groupPlan) ?? [],
  );

  if (children.length > 0) {
    if (subheader !== undefined) return { kind: 'subheader', ...label, children };
    const href = findFirstHref(children);
    return { kind: 'group', ...label, ...(link ?? (href && { href })), children };
  }
  if (link) return { kind: 'page', ...label, ...link };
  if (subheader === undefined && isOutsideUrl(pathname)) {
    return { kind: 'external', ...label, href: pathname };
  }
  return undefined;
}

function getTitle(entry: NavEntry, { translate }: NavContext, pageTitle?: string): string {
  const { pathname, title = entry.subheader } = entry;
  if (pathname === undefined) return title ?? '';
  const key = getEntryKey(entry);
  return (
    translate(pathname) ??
    (key === undefined ? undefined : translate(key)) ??
    title ??
    (deriveTitle(decodePath(splitUrl(pathname).pathname)) || pageTitle || pathname)
  );
}

function findFirstHref(nodes: Draft[]): string | undefined {
  for (const node of nodes) {
    const href = node.pathname === undefined ? findFirstHref(node.children ?? []) : node.href;
    if (href !== undefined) return href;
  }
  return undefined;
}

function withIds(drafts: Draft[], prefix = ''): NavNode[] {
  return drafts.map(({ children, ...node }, index) => ({
    id: `${prefix}${index}`,
    ...node,
    ...(children && { children: withIds(children, `${prefix}${index}.`) }),
  }));
}
