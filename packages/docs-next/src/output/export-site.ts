import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { CompiledSite } from '@vitrine/docs-content';
import { generate } from '../generate/generate.js';
import { writeWorkers } from '../offline/write-workers.js';
import { lendPackages } from '../project/lend-packages.js';
import { getExportDir, locateProject, type Project } from '../project/project.js';
import { DRAFT_ID, sealBuild } from '../workarounds/build-id.js';
import { placeNotFoundPages } from '../workarounds/not-found-pages.js';
import { removePrefetchFiles } from '../workarounds/prefetch-files.js';
import { runNextBuild, type OnRendered } from './next-build.js';
import { securePages } from './security-policy.js';
import { placeAssets, stageAssets } from './stage-assets.js';

const remove = (path: string) => rm(path, { recursive: true, force: true });

async function assemble(
  project: Project,
  site: CompiledSite,
  { staging, publicDirs }: { staging: string; publicDirs: string[] },
  onRendered?: OnRendered,
) {
  const folder = getExportDir(project);
  const { assets } = generate(project, site);

  // Turbopack takes every core, and much memory. Rendering leaves room for the assets.
  let onBundled = () => {};
  const bundled = new Promise<void>((resolve) => (onBundled = resolve));
  const rendered = runNextBuild(project, (done, total) => {
    onBundled();
    onRendered?.(done, total);
  });
  const failure = new AbortController();
  rendered.catch(() => failure.abort()).finally(onBundled);
  const steps = [rendered, bundled.then(() => stageAssets(assets, staging, failure.signal))];
  // Neither may still be writing when a failure of the other is cleaned up after.
  await Promise.allSettled(steps);
  await Promise.all(steps);

  await placeNotFoundPages(
    folder,
    site.sites.map(({ language }) => language),
  );
  removePrefetchFiles(folder);
  placeAssets(assets, staging, folder);
  await writeWorkers(folder, site, DRAFT_ID);

  for (const publicDir of project.ownApp ? [] : publicDirs.filter(existsSync)) {
    await cp(publicDir, folder, { recursive: true, dereference: true, force: false });
  }
  // This changes the pages' inline scripts, so whatever hashes those comes after it.
  sealBuild(folder);
  if (site.contentSecurityPolicy) await securePages(folder, site.contentSecurityPolicy, publicDirs);
}

/**
 * Builds a compiled site into static files under `.vitrine/`, and gives their folder. `version` is
 * the folder, from `root`, of the version that `site` was compiled from.
 */
export async function exportSite(
  root: string,
  site: CompiledSite,
  options: { onRendered?: OnRendered; version?: string } = {},
): Promise<string> {
  const project = await locateProject(root, 'build', options.version);
  const roots = options.version ? [project.root, root] : [project.root];
  const publicDirs = roots.map((each) => join(each, 'public'));
  if (options.version) lendPackages(root, project);
  const folder = getExportDir(project);
  const staging = `${folder}-assets`;
  await Promise.all([folder, staging].map(remove));
  try {
    await assemble(project, site, { staging, publicDirs }, options.onRendered);
  } catch (error) {
    // Half a site is of no use, and may be what filled the disk.
    await remove(folder);
    throw error;
  } finally {
    await remove(staging);
  }
  return folder;
}
