import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { WithSite } from './site/follow-site.js';
import type { Site } from './site/site.js';
import { getApi } from './tools/get-api.js';
import { getChanges } from './tools/get-changes.js';
import { readPage } from './tools/read-page.js';
import { search } from './tools/search.js';

const text = (about: string) => z.string().trim().min(1).max(2000).describe(about);
const page = z.int().min(1).max(1000).optional().describe('The page of a long answer, from 1.');
const language = text('A language of the site, such as "zh".').optional();
const annotations = { readOnlyHint: true, openWorldHint: false };

/** `subject` tells an assistant what the docs are of. */
export function createServer(withSite: WithSite, subject: string, version: string): McpServer {
  const server = new McpServer(
    { name: 'vitrine', version },
    {
      instructions:
        `The documentation of ${subject}. Start with search, then read_page for a guide, or ` +
        'get_api for a component, hook, function or type, or get_changes for an upgrade. Cite the URLs in the answers.',
    },
  );
  // The SDK gives the message of an error as the tool's result.
  const answer =
    <Input>(tool: (site: Site, input: Input) => Promise<string>) =>
    async (input: Input) => ({
      content: [{ type: 'text' as const, text: await withSite((site) => tool(site, input)) }],
    });

  server.registerTool(
    'search',
    {
      description: `Searches the guides and the API reference of ${subject}. Gives titles, URLs and excerpts.`,
      inputSchema: z.object({
        query: text('A few words, a question, or an exact name such as that of a prop.'),
        language,
        page,
      }),
      annotations,
    },
    answer(search),
  );
  server.registerTool(
    'read_page',
    {
      description: `Reads a page of ${subject} as Markdown, with the source of its demos.`,
      inputSchema: z.object({
        url: text('The URL or path of the page. With an #anchor, only that section is read.'),
        language,
        page,
      }),
      annotations,
    },
    answer(readPage),
  );
  server.registerTool(
    'get_api',
    {
      description: `Gives the reference of one export of ${subject}, or of one of its members.`,
      inputSchema: z.object({
        name: text('A component, hook, function or type: "Button", "Tabs.Root".'),
        member: text('One prop, slot, CSS class, method or property of it.').optional(),
        page,
      }),
      annotations,
    },
    answer(getApi),
  );
  server.registerTool(
    'get_changes',
    {
      description: `Lists what was added, changed, deprecated or removed in the API of ${subject}, by release. With no arguments, lists the releases.`,
      inputSchema: z.object({
        library: text('A package, or a part of its name.').optional(),
        from: text('The version in use now: "7" or "7.2.0".').optional(),
        to: text('The version to upgrade to. By default, the latest.').optional(),
        name: text('Only this export or member: "Button", "size", "Button.size".').optional(),
        breaking: z.boolean().optional().describe('Only changes that break code, or may.'),
        page,
      }),
      annotations,
    },
    answer(getChanges),
  );
  return server;
}
