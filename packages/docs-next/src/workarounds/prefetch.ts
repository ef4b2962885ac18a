// Next's own prefetch takes three requests in a row, for files that repeat each page's `index.txt`.
// That one file is all that a navigation needs, so we fetch it early, and hand it over when Next asks.

/** The responses that no navigation has used yet, by path. */
const waiting = new Map<string, Promise<Response>>();

export function prefetch(href: string): void {
  const path = `${href}index.txt`;
  if (process.env.NODE_ENV !== 'production' || waiting.has(path)) return;
  const response = fetch(path, { priority: 'low' });
  waiting.set(path, response);
  response.catch(() => waiting.delete(path));
}

if (process.env.NODE_ENV === 'production' && typeof window !== 'undefined') {
  const { fetch } = window;
  window.fetch = (input, init) => {
    // Next's router asks with a URL object.
    const path = input instanceof URL && input.origin === location.origin ? input.pathname : '';
    const response = waiting.get(path);
    waiting.delete(path);
    // A site's own `<Link>` asks for the files that are gone, and must not log an error.
    if (path.endsWith('/__next._tree.txt')) return Promise.resolve(Response.error());
    return response ?? fetch(input, init);
  };
}
