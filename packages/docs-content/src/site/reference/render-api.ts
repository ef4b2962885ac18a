import { createClaim } from '../../reference/anchors.js';
import { renderRelease, renderReleases } from '../../reference/changes/render-release.js';
import { getIndexPath } from '../../reference/paths.js';
import { renderIndex } from '../../reference/render/lists.js';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';
import { append, type SitePage } from '../site-page.js';
import { describe, renderExportPage } from './export-page.js';
import { renderGuide } from './guide-pages.js';
import type { SiteApi } from './site-api.js';
import type { Writers } from './writers.js';

/** Gives a function that fills an API page, and adds to a written one what the reference has for it. */
export function createApiRenderer(
  api: SiteApi,
  edition: Edition,
  writerOf: Writers,
): (page: LoadedPage, written: SitePage) => SitePage[] {
  const { config, language, t } = edition;

  return (page, written) => {
    const { api: subject } = page;
    // No file stands behind a generated page, so there is nothing to edit.
    let result = subject
      ? { ...written, model: { ...written.model, api: subject.kind, editUrl: undefined } }
      : written;
    if (subject?.kind === 'changes') {
      const { library, version, previous } = subject;
      const about = t(library.startsWith('/') ? 'changes.about' : 'changes.aboutLibrary', {
        library,
        version,
        previous,
      });
      return [append(describe(result, about), renderRelease(subject, api, writerOf()))];
    }
    if (subject && subject.kind !== 'index')
      return [renderExportPage(subject, result, { api, edition, writer: writerOf(subject) })];
    if (subject) result = describe(result, t('api.about.index'));

    const claim = createClaim(getFile(page, language).parsed.anchors);
    const listed = config.api.flatMap((entry, index) =>
      entry.index !== false && getIndexPath(entry) === page.path
        ? api.references.filter((each) => each.entry === index)
        : [],
    );
    if (listed.length > 0) {
      const index = renderIndex(listed, claim, writerOf());
      const releases = api.releases.filter(({ entry }) =>
        listed.some((each) => each.entry === entry),
      );
      // A generated index only repeats the names of other pages.
      result = append(result, subject ? { ...index, sections: [] } : index);
      result = append(
        result,
        renderReleases(releases, claim('releases'), t('changes.releases'), writerOf()),
      );
    }
    const named = api.subjects.get(page.path);
    return named ? renderGuide(result, named, claim, writerOf) : [result];
  };
}
