import type { KeptPage, OfflineStore, Visit, WorkerSettings } from './types.js';

/**
 * Keeps each visited page in one cache with the files of its own deploy, so it always opens whole.
 * The worker's script holds this function's text: it can use nothing else from a module.
 */
export function createStore(settings: WorkerSettings): OfflineStore {
  const { cachePrefix, root, maxPages, maxDeploys, maxFileBytes } = settings;
  const CONTENT_ADDRESSED = /\/(_next\/static|_vitrine\/[^/]+)\//;
  const NAMED_FILE =
    /(?:_next\/static|_vitrine\/(?:shell|navigation|demos|images))\/[^\s"'\\()<>?#,]+\.\w+/g;
  const FOR_OLD_BROWSERS = /<script[^>]* nomodule[^>]*>/gi;
  const isPage = ({ url }: Request) => url.endsWith('/');

  /** A worker has no HTML parser. These are the characters that React escapes. */
  function readTitle(html: string) {
    const escaped: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };
    const title = /<title>([^<]*)/.exec(html)?.[1] ?? '';
    return title.replace(/&([#\w]+);/g, (entity, name: string) => escaped[name] ?? entity);
  }

  /** The newest first. */
  async function listCaches() {
    return (await caches.keys()).filter((name) => name.startsWith(cachePrefix)).reverse();
  }

  async function download(url: string, cache: RequestCache) {
    const response = await fetch(url, { cache, mode: 'same-origin' });
    const { status, redirected, headers } = response;
    const forbidden = headers.get('cache-control')?.includes('no-store');
    const tooLarge = Number(headers.get('content-length')) > maxFileBytes;
    if (status === 200 && !redirected && !forbidden && !tooLarge) return response;
    await response.body?.cancel();
    return undefined;
  }

  async function keepFile(cache: Cache, url: string) {
    const lasting = CONTENT_ADDRESSED.test(url);
    if (lasting && (await cache.match(url, { ignoreVary: true }))) return;
    // The page has just loaded most of these, so they come from the browser's own cache.
    const response = await download(url, lasting ? 'force-cache' : 'default');
    if (response && (await response.clone().blob()).size <= maxFileBytes) {
      await cache.put(url, response);
    }
  }

  /** Drops older copies of a page, the pages visited longest ago, and deploys left with none. */
  async function prune(current: string, page: string) {
    const older = (await listCaches()).filter((name) => name !== current);
    let pages = 0;
    let deploys = 0;
    for (const name of [current, ...older]) {
      const cache = await caches.open(name);
      const before = pages;
      for (const request of (await cache.keys()).filter(isPage).reverse()) {
        const replaced = name !== current && request.url === page;
        if (replaced || pages >= maxPages) await cache.delete(request, { ignoreVary: true });
        else pages += 1;
      }
      if (pages === before || deploys >= maxDeploys) await caches.delete(name);
      else deploys += 1;
    }
  }

  async function keep({ deploy, page, files }: Visit) {
    const name = cachePrefix + deploy;
    // After a client-side navigation, the browser has never seen the page's HTML.
    const response = page ? await download(page, 'no-cache') : undefined;
    const html = await response?.clone().text();
    const isCurrent = html?.includes(deploy) ?? true;
    if (!(response && isCurrent) && !(await caches.has(name))) return isCurrent;

    const named = (isCurrent && html?.replace(FOR_OLD_BROWSERS, '').match(NAMED_FILE)) || [];
    const urls = new Set([...files, ...named.map((path) => new URL(root + path, page).href)]);
    const cache = await caches.open(name);
    const results = await Promise.allSettled([...urls].map((url) => keepFile(cache, url)));
    // The page goes in last: a broken connection must not replace a whole copy by half of one.
    if (page && response && isCurrent && results.every(({ status }) => status === 'fulfilled')) {
      await cache.put(page, response);
      await prune(name, page);
      const menus = deploy === settings.deploy ? settings.menuScripts : [];
      await Promise.allSettled(
        menus.map((path) => keepFile(cache, new URL(root + path, page).href)),
      );
    }
    return isCurrent;
  }

  let queue: Promise<unknown> = Promise.resolve();

  return {
    keep(visit) {
      // In order, as a page's later files need the cache that the page opens. Offline or out of
      // space, what is already kept stays as it is.
      const kept = queue.then(() => keep(visit)).catch(() => true);
      queue = kept;
      return kept;
    },
    async find(url) {
      for (const cacheName of await listCaches()) {
        const response = await caches.match(url, { cacheName, ignoreVary: true });
        if (response) return response;
      }
      return undefined;
    },
    async listPages() {
      const pages: KeptPage[] = [];
      for (const name of await listCaches()) {
        const cache = await caches.open(name);
        for (const request of (await cache.keys()).filter(isPage)) {
          const html = await (await cache.match(request, { ignoreVary: true }))?.text();
          pages.push({ path: new URL(request.url).pathname, title: readTitle(html ?? '') });
        }
      }
      return pages;
    },
    async clear() {
      await Promise.all((await listCaches()).map((name) => caches.delete(name)));
    },
  };
}
