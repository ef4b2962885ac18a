import { parseDemoHash } from '@vitrine/docs-settings';
import type * as React from 'react';

function hasElement(ownerDocument: Document, fragment: string) {
  const elements = [...ownerDocument.querySelectorAll('[id]:not([id=""])')];
  return elements.some(({ id }) => id === fragment || encodeURI(id) === fragment);
}

function followHash(event: Event, link: Element) {
  const href = link.getAttribute('href')?.trim() ?? '';
  if (href && !href.startsWith('#')) return;
  const { ownerDocument } = link;
  const id = href.slice(1);
  const isRoute = id.startsWith('/');
  const leadsSomewhere = isRoute || parseDemoHash(href) || hasElement(ownerDocument, id);
  if (!leadsSomewhere) return event.preventDefault();
  if (ownerDocument.baseURI === ownerDocument.URL) return;
  // In a demo's `iframe`, a link is relative to the page around it, and would load that.
  event.preventDefault();
  ownerDocument.location.hash = href;
}

function cancelIfNowhere(event: Event) {
  if (event.defaultPrevented) return;
  const target = event.target as Element;
  if (event.type === 'click') {
    const link = target.closest('a[href]');
    if (link) followHash(event, link);
    return;
  }
  const { submitter } = event as SubmitEvent;
  const read = (name: string) =>
    submitter?.getAttribute(`form${name}`) ?? target.getAttribute(name);
  if (read('method') !== 'dialog' && /^(#|$)/.test(read('action') ?? '')) event.preventDefault();
}

/**
 * A capture handler that keeps a placeholder link, such as `href="#"`, from scrolling the page, and a
 * form with no action from reloading it. It decides last: a router ignores an event that is cancelled.
 */
export function stayOnPage({ nativeEvent, target }: React.SyntheticEvent): void {
  (target as Element).ownerDocument.addEventListener(
    nativeEvent.type,
    (event) => event === nativeEvent && cancelIfNowhere(event),
    { once: true },
  );
}
