import { createTranslator, type Translate } from '@vitrine/docs-i18n/translator';
import type { Config } from '../../base/config-types.js';
import type { PageFile } from '../find-pages.js';
import { localize } from '../languages.js';
import { toOutline, type LoadedFile, type LoadedPage } from '../load-page.js';
import type { ApiRoute } from './api-routes.js';

/** Gives routes the shape of pages that have only a title, which is all that navigation needs. */
export function toLoadedPages(
  routes: ApiRoute[],
  config: Config,
  languages: string[],
): LoadedPage[] {
  const translators = new Map<string, Translate>(
    languages.map((language) => [
      language,
      createTranslator({
        language,
        dictionary: { [language]: {}, ...config.translations },
        fallbackLanguage: languages[0],
      }),
    ]),
  );

  return routes.map(({ subject, files: [first, ...others], ...route }) => {
    function load(file: PageFile): LoadedFile {
      if (subject.kind === 'changes') {
        const title = translators.get(file.language)?.('changes.title', {
          version: subject.version,
        });
        return toOutline(file, { title, titleId: 'api' });
      }
      const isIndex = subject.kind === 'index';
      const title = isIndex
        ? (localize(config.api[subject.entry]?.title, file.language, languages) ??
          translators.get(file.language)?.('api.reference'))
        : subject.name;
      return toOutline(file, { title, titleId: 'api', plan: isIndex ? undefined : subject.plan });
    }
    return { ...route, api: subject, files: [load(first), ...others.map(load)] };
  });
}
