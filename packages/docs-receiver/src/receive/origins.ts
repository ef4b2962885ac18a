/** Throws on a mistake in the list, which would otherwise show only as lost feedback. */
export function parseOrigins(origins: readonly string[]): string[] {
  return origins.map((origin) => {
    if (/^https?:\/\//i.test(origin) && URL.canParse(origin)) return new URL(origin).origin;
    throw new Error(
      `allowedOrigins has "${origin}", which is not an origin. Write it as "https://docs.example.com".`,
    );
  });
}

export function isAllowedOrigin({ headers, url }: Request, allowed: string[]): boolean {
  const origin = headers.get('origin');
  // A browser names the origin of every POST, so a request without one is from no page.
  if (origin === null || allowed.includes(origin)) return true;
  // A proxy in front of us may change the scheme and the host, but not the browser's own verdict.
  const site = headers.get('sec-fetch-site');
  if (site) return site === 'same-origin';
  return URL.canParse(origin) && new URL(origin).host === new URL(url).host;
}
