import {
  parseRoute,
  suggestPages,
  type NavNode,
  type PageLink,
  type RouteRules,
} from '@vitrine/docs-core';

const SUGGESTIONS = 4;

/** The pages that the address in the browser may have meant. */
export function suggestHere(pages: NavNode[], routes: RouteRules): PageLink[] {
  return suggestPages(pages, parseRoute(location.pathname, routes).path, SUGGESTIONS);
}
