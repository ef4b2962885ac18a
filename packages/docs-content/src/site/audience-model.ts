import { isOutsideUrl, type SiteModel } from '@vitrine/docs-core';
import type { Config } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import type { SiteUrls } from '../base/site-urls.js';
import { localize } from './languages.js';

/** The `ads`, `analytics` and `feedback` keys, in one language and with their URLs resolved. */
export function createAudienceModel(
  { ads, analytics, feedback }: Config,
  { urls, language, languages }: { urls: SiteUrls; language: string; languages: string[] },
): Pick<SiteModel, 'ads' | 'analytics' | 'feedback'> {
  if (!ads) return { analytics, feedback };
  const { source, house = [], options } = ads;
  const inLanguage = (text: Parameters<typeof localize>[0]) => localize(text, language, languages);
  const resolve = (url: string) => (isOutsideUrl(url) ? url : urls.resolve(url)(language));
  const houseAds = house.map(({ name, description, link, img }) => ({
    name: inLanguage(name) ?? '',
    description: inLanguage(description) ?? '',
    link: resolve(link),
    img: img && resolve(img),
  }));
  const localSource =
    source?.type === 'feed' ? { ...source, poweredby: inLanguage(source.poweredby) } : source;
  return { ads: { source: localSource, houseAds, options }, analytics, feedback };
}

/** The links and images of house ads that lead nowhere. */
export function checkHouseAds({ ads }: Config, urls: SiteUrls): ConfigProblem[] {
  return (ads?.house ?? []).flatMap((ad, index) =>
    (['link', 'img'] as const).flatMap((key) => {
      const url = ad[key];
      if (url === undefined || isOutsideUrl(url) || urls.exists(url)) return [];
      return {
        code: 'house-ad',
        at: ['ads', 'house', index, key],
        message: `A house ad names "${url}", which is neither a page nor a file in public/.`,
        hint: 'Give the path of one, or a URL that starts with "https://".',
      };
    }),
  );
}
