'use client';
import { parseRoute, type RouteRules } from '@vitrine/docs-core';
import * as React from 'react';
import type { Docs } from '../context/docs-context.js';

/** A pointer that only crosses a link is not heading for it. */
const HOVER_INTENT_MS = 65;

/** The link that an event happened in, if it leads to a page of the document now shown. */
function findPageLink(event: Event, rules: RouteRules): HTMLAnchorElement | undefined {
  const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
  if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin) return;
  if (!link.pathname.startsWith(`${rules.basePath}/`) || !link.pathname.endsWith('/')) return;

  // Another language, or a playground, has its own `<html>`.
  const from = parseRoute(location.pathname, rules);
  const to = parseRoute(link.pathname, rules);
  return from.language === to.language && from.playground === to.playground ? link : undefined;
}

/** Makes every plain `<a>` a client-side link, so that prose and the sidebar need no component each. */
export function useLinkRouting({ site, host, followingLink }: Docs): void {
  React.useEffect(() => {
    let hover: ReturnType<typeof setTimeout> | undefined;

    function follow(event: MouseEvent) {
      const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
      if (event.defaultPrevented || event.button !== 0 || modified) return;
      const link = findPageLink(event, site.routes);
      if (!link) return;
      if (link.pathname === location.pathname) {
        // The browser follows a hash by itself, but would load the page again for a link with none.
        if (link.href.includes('#') || link.search !== location.search) return;
        if (location.hash) history.pushState(null, '', link.href);
        window.scrollTo(0, 0);
      } else {
        followingLink.current = true;
        host.navigate(link.pathname + link.search + link.hash);
      }
      event.preventDefault();
      // A prefetch that is still to start would fetch the page a second time.
      clearTimeout(hover);
    }

    function prefetch(event: Event) {
      clearTimeout(hover);
      const link = findPageLink(event, site.routes);
      if (!link || link.role === 'button' || link.pathname === location.pathname) return;
      const delay = event.type === 'pointerdown' ? 0 : HOVER_INTENT_MS;
      hover = setTimeout(() => host.prefetch?.(link.pathname), delay);
    }

    const listeners = new AbortController();
    const { signal } = listeners;
    // On the window, to come after the handlers of React, which may listen on the document.
    window.addEventListener('click', follow, { signal });
    window.addEventListener('popstate', () => (followingLink.current = false), { signal });
    for (const type of ['pointerover', 'pointerdown', 'focusin']) {
      window.addEventListener(type, prefetch, { signal, passive: true });
    }
    return () => {
      clearTimeout(hover);
      listeners.abort();
    };
  }, [site.routes, host, followingLink]);
}
