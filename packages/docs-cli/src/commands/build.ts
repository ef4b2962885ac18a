import { BuildError, compileSite } from '@vitrine/docs-content';
import { exportSite } from '@vitrine/docs-next/node';
import type { Options } from '../arguments.js';
import { getFingerprints } from '../check/fingerprints.js';
import { logDone, logStep, logWarnings, plural } from '../terminal/log.js';
import { createProgress } from '../terminal/progress.js';
import { publishOut, recoverOut } from './out-folder.js';

async function buildSite(root: string) {
  logStep('Compiling the content');
  const site = await compileSite({ root, onProgress: createProgress('pages') });
  logWarnings(site.warnings);

  const pages = plural(site.pages.filter(({ kind }) => kind !== 'not-found').length, 'page');
  logStep(`Bundling ${plural(site.modules.length, 'demo')} and rendering ${pages}`);
  const fingerprints = getFingerprints(site);
  const folder = await exportSite(root, site);
  await publishOut(root, folder, {
    basePath: site.sites[0]?.routes.basePath ?? '',
    pages: fingerprints,
  });

  if (site.withheldCount > 0) {
    logStep(`Withheld ${plural(site.withheldCount, 'demo')}: readers get the source and a note`);
  }
  return pages;
}

export async function build({ root }: Options): Promise<void> {
  const start = performance.now();
  recoverOut(root);
  try {
    const pages = await buildSite(root);
    logDone(`Wrote ${pages} to out/ in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  } catch (error) {
    if (error instanceof BuildError) {
      error.message += `\n\nThe build stopped with ${plural(error.diagnostics.length, 'error')}; out/ is unchanged.`;
    }
    throw error;
  }
}
