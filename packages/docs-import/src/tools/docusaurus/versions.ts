import type { Source, SourceSite, SourceVersion } from '../../source/model.js';
import { toPath } from '../../source/pages.js';
import type { Fields } from '../../static/values.js';
import { addTranslations, readDocs, type Version } from './docs.js';
import { joinSidebars, readSidebars } from './sidebars.js';

/**
 * Gives each other version as a site of its own, and leads its old URLs there. A page has the same
 * path in every version, by which the menu finds it: `/docs/1.0/a` becomes `/1.0/docs/a`.
 */
export function readVersions(
  source: Source,
  site: SourceSite,
  [current, ...others]: Version[],
  options: Fields,
): SourceVersion[] | undefined {
  if (!current) return undefined;

  function readOther(written: Version, base: string): SourceVersion[] {
    const version = { ...written, mount: { ...written.mount, path: base } };
    const docs = readDocs(source, version.mount, options);
    if (docs.length === 0) return [];
    const own: SourceSite = { ...site, pages: [...docs], apiEntry: undefined };
    addTranslations(source, own, docs, version.translated);
    const sidebars = [...readSidebars(source, own, version, docs)];
    own.nav = joinSidebars(
      sidebars.map(([id, items]) => ({ id, items })),
      site.links,
    );

    const path = toPath(version.segment.replace(/^\/*$/, version.name));
    for (const page of own.pages) {
      const from = toPath(written.mount.path, page.path.slice(base.length));
      const to = toPath(path, page.path);
      if (from !== to) site.redirects.set(from, to);
    }
    const unreleased = version.position < (current?.position ?? 0);
    return [{ text: version.label, other: { path, unreleased, site: own } }];
  }

  const versions = [current, ...others]
    .sort((a, b) => a.position - b.position)
    .flatMap((version) =>
      version === current ? { text: version.label } : readOther(version, current.mount.path),
    );
  return versions.length > 1 ? versions : undefined;
}
