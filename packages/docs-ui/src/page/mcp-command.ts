import { encodePath, type SiteModel } from '@vitrine/docs-core';

export interface McpSnippet {
  label: string;
  text: string;
}

/** Ways to start the server that a site publishes, for a reader who sees the site at `origin`. */
export function getMcpSnippets(
  { title, routes, mcpPackageUrl }: SiteModel,
  origin: string,
): McpSnippet[] {
  // Between double quotes, a shell still reads these.
  const toSafe = (url: string) =>
    url.replace(/[$!]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const urls = [mcpPackageUrl, `${encodePath(routes.basePath)}/`].map((path) =>
    toSafe(origin + path),
  );
  // From version 12, npm installs from a URL only when it is told to.
  const options = ['-y', '--allow-remote=root'];
  const command = ['npx', ...options, ...urls.map((url) => `"${url}"`)].join(' ');
  const name =
    title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'docs';
  const config = { mcpServers: { [name]: { command: 'npx', args: [...options, ...urls] } } };
  return [
    { label: 'npx', text: command },
    { label: 'mcp.json', text: JSON.stringify(config, null, 2) },
    { label: 'Claude Code', text: `claude mcp add ${name} -- ${command}` },
    { label: 'Codex', text: `codex mcp add ${name} -- ${command}` },
  ];
}
