import { BuildError, compileSite, type CompiledSite } from '@vitrine/docs-content';
import type { UserConfig } from '@vitrine/docs-content/config';
import type { PageModel } from '@vitrine/docs-core';
import { createTempSite, type SiteFiles } from './temp-site.js';

/** A site with the given files, and a config that has each key on a line of its own. */
export function createSite(files: SiteFiles, config: Partial<UserConfig> = {}): string {
  const source = `export default ${JSON.stringify({ title: 'Acme', ...config }, null, 2)};`;
  return createTempSite({ 'vitrine.config.ts': source, ...files });
}

export function compile(files: SiteFiles, config?: Partial<UserConfig>): Promise<CompiledSite> {
  return compileSite({ root: createSite(files, config) });
}

export function getPage(site: CompiledSite, href: string): PageModel {
  const page = site.pages.find((candidate) => candidate.href === href);
  if (!page) throw new Error(`No page at ${href}`);
  return page;
}

export async function getFailure(work: Promise<unknown>): Promise<BuildError> {
  try {
    await work;
  } catch (error) {
    if (error instanceof BuildError) return error;
    throw error;
  }
  throw new Error('Expected a BuildError');
}
