import { encodePath, getHref, type Block } from '@vitrine/docs-core';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';
import { addNotice, toNoticeHtml } from '../notice.js';
import type { Notice, SitePage } from '../site-page.js';
import { measureDrift } from './source-hashes.js';

/** Tells the reader that a translation is a model's, or is stale, and links to its original. */
export function addTranslationNotes(
  page: SitePage,
  loaded: LoadedPage,
  edition: Edition,
): SitePage {
  const { t, language, rules } = edition;
  const [original] = loaded.files;
  const shown = getFile(loaded, language);
  if (shown === original) return page;
  const link = {
    label: t('translation.original'),
    href: getHref(encodePath(loaded.path), original.language, rules),
  };
  const credited =
    shown.parsed.frontMatter.translation === 'model'
      ? addSmallPrint(page, { text: t('translation.model'), ...link })
      : page;
  if (measureDrift(original, shown).state !== 'stale') return credited;
  return addNotice(credited, { text: t('translation.stale'), ...link }, language);
}

function addSmallPrint(page: SitePage, notice: Notice): SitePage {
  const note: Block = { type: 'html', html: `<p><small>${toNoticeHtml(notice)}</small></p>` };
  return { ...page, model: { ...page.model, body: [note, ...page.model.body] } };
}
