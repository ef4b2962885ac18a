'use client';
import { parseRoute } from '@vitrine/docs-core';
import { focusTarget, revealHashTarget } from '../base/hash-target.js';
import { useDocs } from '../context/docs-context.js';

/** Goes to a result as a link would, and takes the focus there. */
export function useGoTo(): (href: string) => void {
  const { site, host, followingLink: followingLinkRef } = useDocs();
  return (href) => {
    const { pathname, hash } = new URL(href, location.href);
    if (pathname !== location.pathname) {
      // A page of another language has its own `<html>`.
      if (parseRoute(href, site.routes).language !== site.language) return location.assign(href);
      followingLinkRef.current = true;
      return host.navigate(href);
    }
    if (hash) location.assign(hash);
    else window.scrollTo(0, 0);
    const target = hash && revealHashTarget();
    document.querySelector('[data-landed]')?.removeAttribute('data-landed');
    if (target) focusTarget(target);
    else document.querySelector('main')?.focus({ preventScroll: true });
  };
}
