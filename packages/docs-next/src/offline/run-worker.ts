import type { OfflineStore, WorkerScope, WorkerSettings } from './types.js';
import type { writeOfflinePage } from './write-offline-page.js';

/**
 * The network always comes first, and only what a page of the site asks to keep is stored, so a
 * worker left on `localhost` does nothing to the next app on that port.
 * The worker's script holds this function's text: it can use nothing else from a module.
 */
export function runWorker(
  scope: WorkerScope,
  settings: WorkerSettings,
  store: OfflineStore,
  writePage: typeof writeOfflinePage,
): void {
  const ROUTER_DATA = /\/index\.txt$/;

  async function openPage(request: Request, { origin, pathname }: URL) {
    try {
      // A host may let the browser keep HTML for minutes after the files that it names are gone.
      return await fetch(request, { cache: 'no-cache' });
    } catch {
      const folder = origin + pathname.replace(/\/?$/, '/');
      for (const url of [origin + pathname, folder, `${folder}index.html`]) {
        const kept = await store.find(url);
        if (kept) return kept;
      }
      const html = writePage(settings.offlinePages, pathname, await store.listPages());
      const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
      return new Response(html, { status: 503, headers });
    }
  }

  /** Given no data, the router loads the whole page, which may be of another deploy than the tab. */
  function loadRouterData(request: Request) {
    return fetch(request, { cache: 'no-cache' }).catch(() => new Response(null, { status: 204 }));
  }

  async function loadFile(request: Request, { origin, pathname }: URL) {
    const response = await fetch(request).catch(() => Response.error());
    // A tab that outlives its deploy still needs that deploy's scripts.
    const replaced = response.status === 404 && /\/_(next|vitrine)\//.test(pathname);
    if (response.type !== 'error' && !replaced) return response;
    return (await store.find(origin + pathname)) ?? response;
  }

  /** A browser keeps a worker for ever when its script is gone. */
  async function leaveIfGone() {
    const script = await fetch(scope.location.href, { cache: 'no-cache' }).catch(() => undefined);
    if (!script) return;
    const isScript = /(java|ecma)script/.test(script.headers.get('content-type') ?? '');
    await script.body?.cancel();
    if (script.ok ? isScript : ![404, 410].includes(script.status)) return;
    await store.clear();
    await scope.registration.unregister();
  }

  scope.addEventListener('activate', (event) => event.waitUntil(scope.clients.claim()));

  scope.addEventListener('message', (event) => {
    const message = event.data;
    if (message?.type === 'skip-waiting') event.waitUntil(scope.skipWaiting());
    if (message?.type === 'get-deploy') event.ports[0]?.postMessage(settings.deploy);
    if (message?.type === 'keep') {
      const kept = store.keep(message).then((isCurrent) => {
        // Not awaited: the next worker cannot take over while this one is busy.
        if (!isCurrent) scope.registration.update().catch(() => {});
      });
      event.waitUntil(kept);
    }
  });

  scope.addEventListener('fetch', (event) => {
    const { request } = event;
    const url = new URL(request.url);
    const isStream =
      request.headers.has('range') || request.headers.get('accept') === 'text/event-stream';
    if (url.origin !== scope.location.origin || isStream) return;
    if (request.method !== 'GET') return;

    if (request.mode === 'navigate') {
      event.respondWith(openPage(request, url));
      event.waitUntil(leaveIfGone());
    } else if (ROUTER_DATA.test(url.pathname)) {
      event.respondWith(loadRouterData(request));
    } else if (/\.\w+$/.test(url.pathname)) {
      event.respondWith(loadFile(request, url));
    }
  });
}
