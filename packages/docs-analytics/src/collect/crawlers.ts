/** Cubot makes phones. Several of Google's crawlers, and some link previews, do not say "bot". */
const CRAWLER = /(?<!cu)bot|crawl|spider|slurp|googleother|google-|-google|lighthouse|externalhit/i;

export function isCrawler(): boolean {
  return typeof window !== 'undefined' && CRAWLER.test(navigator.userAgent);
}
