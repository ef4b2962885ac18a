import { encodePath, getHref, type SiteModel } from '@vitrine/docs-core';
import { promoteUpdates, reloadOnUpdate } from './follow-updates.js';
import type { WorkerMessage } from './types.js';

/** A takeover that needs longer is held up by something else, and the old worker goes on meanwhile. */
const TAKEOVER_MS = 2000;

/** Only the site's static files: not an endpoint that was posted to, nor the router's data. */
function isSiteFile(href: string, root: string): boolean {
  const { pathname, search } = new URL(href);
  return href.startsWith(root) && !search && /\.(?!txt$)\w+$/.test(pathname);
}

/**
 * The active worker, once no other is on its way. In Chromium, a message for a worker that is making
 * way starts it again, and its successor then waits until it has been idle for half a minute.
 */
async function getSettledWorker(
  registration: ServiceWorkerRegistration,
): Promise<ServiceWorker | null> {
  const next = registration.installing ?? registration.waiting;
  if (!next) return registration.active;
  const hasChanged = await new Promise((resolve) => {
    next.addEventListener('statechange', resolve, { once: true });
    if (registration.active) setTimeout(resolve, TAKEOVER_MS);
  });
  return hasChanged ? getSettledWorker(registration) : registration.active;
}

async function connect(site: SiteModel, path: string, deploy: string) {
  const toUrl = (sitePath: string) => location.origin + encodePath(site.routes.basePath + sitePath);
  // First, as registering waits for any update under way, and this sends the old worker a message.
  reloadOnUpdate(deploy);
  const registration = await navigator.serviceWorker.register(toUrl(path));
  promoteUpdates(registration);

  const files = new Set<string>();
  const home = getHref('/', site.language, site.routes);
  // A root that redirects is never shown, yet it is the address that readers type.
  if (site.homeHref !== home) files.add(`${location.origin}${home}index.html`);

  async function send(visit: { page?: string; files: string[] }) {
    const worker = await getSettledWorker(registration);
    worker?.postMessage({ type: 'keep', deploy, ...visit } satisfies WorkerMessage);
  }
  function note(entries: PerformanceEntry[]) {
    const added = entries
      .map(({ name }) => name.replace(/#.*/, ''))
      .filter((href) => isSiteFile(href, toUrl('/')) && !files.has(href));
    for (const href of added) files.add(href);
    return added;
  }

  // The first page loaded its files before there was a worker to see them.
  note(performance.getEntriesByType('resource'));
  new PerformanceObserver((list) => {
    const added = note(list.getEntries());
    if (added.length > 0) send({ files: added });
  }).observe({ type: 'resource' });

  return (page: string) => {
    if (page.startsWith(registration.scope)) send({ page, files: [...files] });
  };
}

let connection: ReturnType<typeof connect> | undefined;

/** Registers the site's worker, and has it keep a page with all that the document loads. */
export async function reportVisit(site: SiteModel, deploy: string, page: string): Promise<void> {
  if (!site.serviceWorker) return;
  connection ??= connect(site, site.serviceWorker.path, deploy);
  (await connection)(page);
}
