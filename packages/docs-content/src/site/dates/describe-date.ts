import type { PageModel } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import { memoize } from '../../base/memoize.js';

const formatOf = memoize(
  (language) => new Intl.DateTimeFormat([language, 'en'], { dateStyle: 'long', timeZone: 'UTC' }),
);

/** The same words on any machine, whatever its language and its time zone. */
export function describeDate(
  date: string,
  language: string,
  t: Translate,
): PageModel['lastUpdated'] {
  return { date, text: t('page.lastUpdated', { date: formatOf(language).format(new Date(date)) }) };
}
