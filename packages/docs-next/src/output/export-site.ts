import { existsSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BuildError, type CompiledSite } from '@vitrine/docs-content';
import { listDraftUrls } from '../generate/draft-urls.js';
import { generate } from '../generate/generate.js';
import { locateProject, type Project } from '../generate/project.js';
import { NOT_FOUND_PATH } from '../routes/site-data.js';
import { getExportDir } from './export-dir.js';
import { renderPages } from './render-pages.js';
import { sealBuild } from './seal-build.js';
import { securePages } from './security-policy.js';
import { placeAssets, stageAssets } from './stage-assets.js';

const remove = (path: string) => rm(path, { recursive: true, force: true });

/** Replaces Next's not-found page by a `404.html` for each language, where static hosts look for one. */
async function placeNotFoundPages(folder: string, languages: string[]) {
  await Promise.all(['404', '_not-found'].map((name) => remove(join(folder, name))));
  for (const [index, language] of languages.entries()) {
    const languageFolder = index === 0 ? folder : join(folder, language);
    const rendered = join(languageFolder, NOT_FOUND_PATH);
    if (!existsSync(rendered)) {
      const routes = `app/${index === 0 ? `(${language})` : language}/`;
      const message = `The language "${language}" has no routes.`;
      const hint = `Add ${routes}layout.tsx with createLayout('${language}'), and ${routes}[[...path]]/page.tsx with createRoute('${language}').`;
      throw new BuildError([{ code: 'next', severity: 'error', file: 'app', message, hint }]);
    }
    await rename(join(rendered, 'index.html'), join(languageFolder, '404.html'));
    await remove(rendered);
  }
}

async function assemble(project: Project, site: CompiledSite, folder: string, staging: string) {
  const { assets, stamp } = generate(project, site);

  const rendered = renderPages(project, site, stamp);
  const failure = new AbortController();
  rendered.catch(() => failure.abort());
  const steps = [rendered, stageAssets(assets, staging, failure.signal)];
  // Neither may still be writing when a failure of the other is cleaned up after.
  await Promise.allSettled(steps);
  await Promise.all(steps);

  await placeNotFoundPages(
    folder,
    site.sites.map(({ language }) => language),
  );
  placeAssets(assets, staging, folder);

  const publicDir = join(project.root, 'public');
  if (!project.ownApp && existsSync(publicDir)) {
    await cp(publicDir, folder, { recursive: true, dereference: true, force: false });
  }
  // This changes the pages' inline scripts, so whatever hashes those comes after it.
  sealBuild(folder, stamp, listDraftUrls(site.sites));
  if (site.contentSecurityPolicy) await securePages(folder, site.contentSecurityPolicy, publicDir);
}

/** Builds a compiled site into static files under `.vitrine/`, and gives their folder. */
export async function exportSite(root: string, site: CompiledSite): Promise<string> {
  const project = locateProject(root, 'build');
  const folder = getExportDir(project);
  const staging = `${folder}-assets`;
  await Promise.all([folder, staging].map(remove));
  try {
    await assemble(project, site, folder, staging);
  } catch (error) {
    // Half a site is of no use, and may be what filled the disk.
    await remove(folder);
    throw error;
  } finally {
    await remove(staging);
  }
  return folder;
}
