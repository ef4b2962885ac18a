import { BuildError, compileSite } from '@vitrine/docs-content';

/** All that a build makes of a folder, assets included, or its errors, as data that names no folder. */
export async function readSite(root: string): Promise<unknown> {
  try {
    const site = await compileSite({ root });
    const assets = await Promise.all(
      site.assets.map(async ({ path, read }) => [
        path,
        Buffer.from(await read()).toString('latin1'),
      ]),
    );
    return JSON.parse(
      JSON.stringify({ ...site, assets }).replaceAll(JSON.stringify(root).slice(1, -1), ''),
    );
  } catch (error) {
    if (error instanceof BuildError) return error.message;
    throw error;
  }
}
