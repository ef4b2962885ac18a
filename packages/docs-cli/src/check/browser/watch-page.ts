import type { ConsoleMessage, Page, Request } from 'playwright-core';
import type { Problem } from './finding.js';

/** A tab, with what it logs and requests. */
export interface Tab {
  page: Page;
  /** Sends the problems of the next document to a function, and none of the present one. */
  reportTo(report: (problem: Problem) => void): void;
  /** Whether something that the page renders with is still on its way. */
  isLoading(): boolean;
}

const AWAITED = ['script', 'stylesheet', 'font', 'image', 'fetch', 'xhr'];

export function watchPage(page: Page, origin: string): Tab {
  const { hostname } = new URL(origin);
  const pending = new Set<Request>();
  let report: ((problem: Problem) => void) | undefined;
  let next: typeof report;

  const isOutside = (url: string) =>
    /^(https?|wss?):/.test(url) && URL.canParse(url) && new URL(url).hostname !== hostname;

  function onConsole(message: ConsoleMessage) {
    if (message.type() !== 'error') return;
    const text = message.text();
    // A blocked request is reported as such.
    if (text.includes('ERR_NAME_NOT_RESOLVED')) return;
    const isLoadFailure = text.startsWith('Failed to load resource');
    const url = message.location().url.replace(origin, '');
    report?.({ kind: 'console', message: isLoadFailure ? `${text}: ${url}` : text });
  }

  page.on('framenavigated', (frame) => {
    if (frame !== page.mainFrame() || !next) return;
    [report, next] = [next, undefined];
    pending.clear();
  });
  page.on('console', onConsole);
  page.on('pageerror', (error) => report?.({ kind: 'console', message: `Uncaught ${error}` }));
  page.on('request', (request) => {
    if (isOutside(request.url())) report?.({ kind: 'request', message: request.url() });
    else if (AWAITED.includes(request.resourceType())) pending.add(request);
  });
  page.on('websocket', (socket) => {
    if (isOutside(socket.url())) report?.({ kind: 'request', message: socket.url() });
  });
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));

  return {
    page,
    reportTo(receiver) {
      [report, next] = [undefined, receiver];
    },
    isLoading: () => pending.size > 0,
  };
}
