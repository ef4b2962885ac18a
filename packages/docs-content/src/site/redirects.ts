import {
  encodePath,
  getHref,
  isOutsideUrl,
  parseRoute,
  splitUrl,
  type RouteRules,
} from '@vitrine/docs-core';
import type { Config } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import type { Href, SiteUrls } from '../base/site-urls.js';
import type { Redirect } from './compiled-site.js';
import type { SourcePage } from './find-pages.js';
import { findReservation } from './reserved-paths.js';

interface Site {
  config: Config;
  rules: RouteRules;
  pages: SourcePage[];
  urls: SiteUrls;
  /** The URL that each old path of the API reference leads to. */
  moved: Map<string, string>;
}

interface Targets {
  targets: Map<string, Href>;
  /** The old paths whose page is now a section of another. */
  merged: Set<string>;
}

/** Where each old path ends up. `home` is where the root leads when nothing else is there. */
export function resolveRedirects(
  { config, rules, pages, urls, moved }: Site,
  home: string | undefined,
): Targets & { problems: ConfigProblem[] } {
  const toPath = (url: string): string =>
    parseRoute(url, { ...rules, basePath: '', languages: [] }).path;
  const pagesByPath = new Map(pages.map((page) => [page.path.toLowerCase(), page]));
  const steps = new Map<string, { from: string; to: string }>();
  const problems: ConfigProblem[] = [];

  function complain(from: string, cause: string, hint: string, severity?: 'warning'): void {
    const message = `The redirect from "${from}" ${cause}.`;
    problems.push({ code: 'redirect', at: ['redirects', from], severity, message, hint });
  }

  for (const [from, to] of Object.entries(config.redirects)) {
    const path = toPath(from);
    const page = pagesByPath.get(path.toLowerCase());
    const reservation = findReservation(path, rules);
    if (page) complain(from, `would hide the page ${page.files[0].file}`, 'Remove one of them.');
    else if (steps.has(path)) complain(from, 'is listed twice', 'Keep one of them.');
    else if (reservation) {
      const hint = 'Use another path. A redirect has no language, and applies in all of them.';
      complain(from, `cannot be served: ${reservation}`, hint);
    } else steps.set(path, { from, to });
  }
  for (const { movedFrom: from, path } of pages) {
    if (from === undefined || pagesByPath.has(from.toLowerCase()) || steps.has(from)) continue;
    steps.set(from, { from, to: encodePath(path) });
  }
  const merged = new Set<string>();
  for (const [from, to] of moved) {
    if (pagesByPath.has(from.toLowerCase()) || steps.has(from) || !urls.exists(to)) continue;
    steps.set(from, { from, to });
    if (splitUrl(to).hash) merged.add(from);
  }
  if (home !== undefined && !pagesByPath.has('/') && !steps.has('/')) {
    steps.set('/', { from: '/', to: encodePath(home) });
  }

  const getStep = (url: string): { from: string; to: string } | undefined =>
    isOutsideUrl(url) ? undefined : steps.get(toPath(url));
  const targets = new Map<string, Href>();
  for (const [path, { from, to }] of steps) {
    const chain = [from];
    let target = to;
    let step = getStep(target);
    for (; step && !chain.includes(step.from); step = getStep(target)) {
      chain.push(step.from);
      // As in a browser, a hash outlives a redirect that has none of its own.
      target = step.to + (splitUrl(step.to).hash ? '' : splitUrl(target).hash);
    }
    if (step) {
      if (step.from !== from) continue;
      complain(
        from,
        `goes in a loop: ${[...chain, from].join(' → ')}`,
        'Lead one of them to a page.',
      );
    } else if (isOutsideUrl(target)) targets.set(path, () => target);
    else {
      if (!urls.exists(target)) {
        complain(from, `leads to "${target}", which has no page`, 'Correct the path.', 'warning');
      }
      targets.set(path, urls.resolve(target));
    }
  }
  return { targets, merged, problems };
}

/** Those redirects in every language, and one for each prefixed address that has no page. */
export function listRedirects(
  { targets, merged }: Targets,
  pages: SourcePage[],
  rules: RouteRules,
): Redirect[] {
  const redirects: Redirect[] = [];
  for (const language of rules.languages) {
    const isDefault = language === rules.languages[0];
    for (const [path, target] of targets) {
      const rest = { to: target(language), ...(merged.has(path) && { joinsHash: true }) };
      if (isDefault) redirects.push({ from: path, ...rest });
      redirects.push({ from: `/${language}${path}`, ...rest });
    }
    for (const { path, kind } of pages) {
      if (!isDefault && kind !== 'special') continue;
      redirects.push({
        from: `/${language}${path}`,
        to: getHref(encodePath(path), language, rules),
      });
    }
  }
  return redirects;
}
