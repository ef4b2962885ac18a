import type { CodeVariant, ComponentBlock, DemoBlock, DemoSource } from '@vitrine/docs-core';
import { BuildError, compileSite, type CompiledSite } from '@vitrine/docs-content';
import { createTempSite, type SiteFiles } from '../../testing/temp-site.js';

export const COMPONENT = 'export default function Basic() {\n  return <p>Hello</p>;\n}\n';

/** The manifest of an installed package. */
export function installed(name: string, version: string, more: object = {}): SiteFiles {
  return { [`node_modules/${name}/package.json`]: JSON.stringify({ name, version, ...more }) };
}

/** A home page with the directive on its third line. */
export function page(directive: object): SiteFiles {
  return { 'content/index.md': `# Home\n\n{${JSON.stringify(directive)}}\n` };
}

export function config(keys: string): SiteFiles {
  return { 'vitrine.config.ts': `export default { title: 'Acme', ${keys} };` };
}

/** A site with React installed, whose home page shows `Basic.tsx` unless the files say otherwise. */
export function createDemoSite(files: SiteFiles): string {
  return createTempSite({
    ...config(''),
    ...page({ demo: 'Basic.tsx' }),
    ...installed('react', '19.1.0'),
    ...installed('react-dom', '19.1.0'),
    ...files,
  });
}

export function findBlocks(value: unknown): (DemoBlock | ComponentBlock)[] {
  if (typeof value !== 'object' || value === null) return [];
  const isBlock = 'type' in value && (value.type === 'demo' || value.type === 'component');
  return isBlock ? [value as DemoBlock] : Object.values(value).flatMap(findBlocks);
}

export async function readAsset(site: CompiledSite, url: string): Promise<string | Uint8Array> {
  const asset = site.assets.find(({ path }) => url.endsWith(path));
  if (!asset) throw new Error(`Nothing is served at ${url}`);
  return asset.read();
}

/** Compiles such a site, and gives its first demo and that demo's first variant. */
export async function compileDemo(files: SiteFiles) {
  const root = createDemoSite(files);
  const site = await compileSite({ root });
  const block = findBlocks(site.pages).find((each) => each.type === 'demo');
  if (!block) throw new Error('The site has no demo.');
  const [variant] = block.variants;
  const source = JSON.parse(String(await readAsset(site, variant.sourceUrl))) as DemoSource;
  const module = site.modules.find(({ id }) => id === variant.moduleId);
  const code = (language: CodeVariant) =>
    Object.fromEntries((source.files[language] ?? []).map((file) => [file.path, file.code]));
  return { root, site, block, variant, source, module, code };
}

/** The text with which the build of such a site stops. */
export async function failureOf(files: SiteFiles): Promise<string> {
  try {
    await compileSite({ root: createDemoSite(files) });
  } catch (error) {
    if (error instanceof BuildError) return error.message;
    throw error;
  }
  throw new Error('The build passed.');
}

export function textOf(html: string | undefined): string | undefined {
  const named: Record<string, string> = { lt: '<', gt: '>', quot: '"', amp: '&' };
  return html?.replace(/<[^>]*>/g, '').replace(/&(\w+);/g, (_, name: string) => named[name] ?? '');
}
