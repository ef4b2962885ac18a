import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { CompiledSite } from '@vitrine/docs-content';
import { encodePath, MCP_INDEX_PATH } from '@vitrine/docs-core';

const PATH = '/_vitrine/mcp.tgz';

/**
 * Publishes the MCP server with the site, for readers who have no Vitrine. Its path never changes, so a
 * saved command outlives a deploy. Its query does, as `npx` keeps whatever it has installed from a URL.
 */
export function addMcpPackage(site: CompiledSite): CompiledSite {
  if (!site.assets.some(({ path }) => path === MCP_INDEX_PATH)) return site;
  const bytes = readFileSync(new URL('../mcp.tgz', import.meta.url));
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  return {
    ...site,
    sites: site.sites.map((each) => ({
      ...each,
      mcpPackageUrl: `${encodePath(each.routes.basePath + PATH)}?${hash}`,
    })),
    assets: [...site.assets, { path: PATH, read: async () => bytes }],
  };
}
