/**
 * Whether a URL leaves the site: it has a scheme, as `mailto:` does, or starts with a host, or with
 * `/../`, which a browser reads from the root of the host, whatever the base path.
 */
export function isOutsideUrl(url: string): boolean {
  return /^([a-z][a-z\d+.-]*:|\/\/|\/\.\.\/)/i.test(url);
}

/** The query keeps its `?` and the hash its `#`. Each is empty when the URL has none. */
export function splitUrl(url: string): { pathname: string; query: string; hash: string } {
  const [, pathname = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(url) ?? [];
  return { pathname, query, hash };
}

/** Decodes a path to composed Unicode. Malformed percent-encoding stays as it is written. */
export function decodePath(path: string): string {
  return path
    .replace(/(%[\da-f]{2})+/gi, (run) => {
      try {
        return decodeURIComponent(run);
      } catch {
        return run;
      }
    })
    .normalize();
}

/** Encodes a decoded path, in which `?`, `#` and `%` are ordinary characters. */
export function encodePath(path: string): string {
  // encodeURI throws on half of a surrogate pair.
  return encodeURI(path.replace(/\p{Surrogate}/gu, '\uFFFD')).replace(/[?#]/g, encodeURIComponent);
}

export function toSegments(path: string): string[] {
  return path.split('/').filter(Boolean);
}

/** `/a/b/` for `a` and `b`, and `/` for none. */
export function fromSegments(segments: string[]): string {
  return ['', ...segments, ''].join('/');
}

/** With one slash at each end and between segments, text comparisons match whole segments. */
export function normalizePath(path: string): string {
  return fromSegments(toSegments(path));
}

/** Whether a path is the prefix or lies below it. */
export function isWithin(path: string, prefix: string): boolean {
  return normalizePath(path).startsWith(normalizePath(prefix));
}
