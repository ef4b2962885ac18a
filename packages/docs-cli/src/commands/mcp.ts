import { setTimeout } from 'node:timers/promises';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createServer } from '../mcp/create-server.js';
import { followSite } from '../mcp/site/follow-site.js';
import { locate } from '../mcp/source/locate.js';
import { logError } from '../terminal/log.js';

const USAGE = `Usage: vitrine mcp [FOLDER or URL]

Serves a built site to an assistant over the Model Context Protocol, on standard input and output.
Give a site's folder (default: the current one), its out/, or the address of any of its pages.`;

/** The tools' descriptions name the site if its title arrives this soon. */
const TITLE_WAIT_MS = 300;

/** Standard output is the protocol's: all else goes to standard error. */
export function mcp(args: string[], version: string): void {
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  const option = args.find((arg) => arg.startsWith('-'));
  if (option)
    throw new Error(`"${option}" is not an option of mcp, which takes a folder or a URL.`);
  const [where = '.', extra] = args;
  if (extra !== undefined) {
    throw new Error(`"${extra}" is one argument too many. Quote a folder's name that has spaces.`);
  }

  const withSite = followSite(locate(where));
  // A site that is down, or not built yet, may be there by the first question.
  const title = withSite(async ({ index }) => index.title).catch(logError);
  title.then((known) => known && console.error(`Serving ${JSON.stringify(known)} over MCP.`));
  const subject = Promise.race([title, setTimeout(TITLE_WAIT_MS, undefined, { ref: false })]);
  serveStdio(async () => createServer(withSite, (await subject) || where, version), {
    onerror: logError,
  });
}
