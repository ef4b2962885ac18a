import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CompiledSite } from '@vitrine/docs-content';
import { listEmbeds } from '@vitrine/docs-core';
import { getDataFile } from '../generate/generate.js';
import type { Project } from '../generate/project.js';
import { SKIPPED_FILE } from '../routes/site-data.js';
import { getExportDir } from './export-dir.js';
import { listPaths } from './list-paths.js';
import { runNextBuild } from './next-build.js';
import { openPageStore, type StoredPage } from './page-store.js';

interface ReusablePage extends StoredPage {
  dataFile: string;
}

/** A demo, or an `app/` of the site's own, may render anything, from data that we do not know of. */
function listReusable(project: Project, site: CompiledSite, draftId: string): ReusablePage[] {
  if (project.ownApp) return [];
  return site.pages
    .filter(({ kind, body }) => kind !== 'not-found' && listEmbeds(body).length === 0)
    .map((page) => {
      const { language, path } = page;
      const dataFile = getDataFile(page);
      const data = readFileSync(join(project.generatedDir, dataFile));
      const prefix = language === site.sites[0]?.language ? '' : language;
      return {
        dataFile,
        key: createHash('sha1').update(draftId).update(data).digest('hex'),
        folder: join(getExportDir(project), prefix, path),
      };
    });
}

function hashBundle(project: Project): string {
  const folder = join(getExportDir(project), '_next', 'static');
  const hash = createHash('sha1');
  for (const path of listPaths(folder)) hash.update(path).update(readFileSync(join(folder, path)));
  return hash.digest('hex');
}

/**
 * Has Next export the site. A page whose data and scripts are those of the last build is copied, and
 * not rendered again, which is most of Next's work.
 */
export async function renderPages(
  project: Project,
  site: CompiledSite,
  draftId: string,
): Promise<void> {
  const store = openPageStore(join(project.root, '.vitrine', 'rendered'));
  const reusable = listReusable(project, site, draftId);

  async function render(skipped: ReusablePage[]): Promise<boolean> {
    const dataFiles = skipped.map(({ dataFile }) => dataFile);
    writeFileSync(join(project.generatedDir, SKIPPED_FILE), JSON.stringify(dataFiles));
    await runNextBuild(project);
    store.keepOnly(reusable);
    if (reusable.length === 0) return true;

    const bundle = hashBundle(project);
    if (!skipped.every((page) => store.restore(page, bundle))) return false;
    const restored = new Set(skipped);
    for (const page of reusable) if (!restored.has(page)) store.save(page, bundle);
    if (skipped.length > 0)
      console.log(`  Unchanged pages, copied from the last build: ${skipped.length}`);
    return true;
  }

  // The draft id foresees most changes to the scripts. The others show only once they are bundled.
  if (await render(reusable.filter(store.has))) return;
  rmSync(getExportDir(project), { recursive: true });
  await render([]);
}
