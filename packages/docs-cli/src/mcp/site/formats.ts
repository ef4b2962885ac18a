import type { ChangesFile, McpDetails, McpIndex } from '@vitrine/docs-core';
import * as z from 'zod';

const VERSION = 1;
const texts = z.array(z.string());

export const INDEX: z.ZodType<McpIndex> = z.object({
  version: z.literal(VERSION),
  title: z.string(),
  url: z.string().optional(),
  basePath: z.string(),
  languages: z.array(z.object({ code: z.string(), search: z.string() })).min(1),
  pages: z.array(
    z.object({ path: z.string(), title: z.string(), languages: texts, details: z.number() }),
  ),
  redirects: z.record(z.string(), z.string()),
  exports: z.array(z.object({ names: texts, path: z.string(), anchor: z.string().optional() })),
  detailFiles: texts,
});

const member = z.object({
  owner: z.string(),
  section: z.string(),
  name: z.string(),
  className: z.string().optional(),
  id: z.string(),
  markdown: z.string(),
});

export const DETAILS: z.ZodType<McpDetails> = z.object({
  version: z.literal(VERSION),
  pages: z.record(
    z.string(),
    z.object({
      headings: z.record(z.string(), z.array(z.tuple([z.string(), z.string()]))),
      members: z.array(member),
      shared: z.array(z.object({ owner: z.string(), from: z.string(), names: texts })),
    }),
  ),
});

const change = z.object({
  kind: z.enum(['added', 'removed', 'deprecated', 'changed']),
  export: z.string(),
  member: z.string().nullable(),
  breaking: z.boolean().nullable(),
  message: z.string(),
});

export const CHANGES: z.ZodType<ChangesFile> = z.object({
  version: z.literal(VERSION),
  releases: z.array(
    z.object({
      library: z.string(),
      version: z.string(),
      previous: z.string(),
      href: z.string(),
      changes: z.array(change),
    }),
  ),
});

/** The search engine checks its own files. */
export const ANY: z.ZodType<unknown> = z.unknown();

/** Reads one of the site's JSON files, or says what is wrong with it. */
export function parseFile<Data>(path: string, text: string, format: z.ZodType<Data>): Data {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Error(`The site's ${path} is damaged: it is not JSON.`);
  }
  const result = format.safeParse(data);
  if (result.success) return result.data;

  const { version } = Object(data);
  if (typeof version === 'number' && version !== VERSION) {
    throw new Error(
      `The site's ${path} is in format ${version}, and this server reads format ${VERSION}. ` +
        'Connect again with the command under the MCP button of any page of the site.',
    );
  }
  const at = result.error.issues[0]?.path.join('.');
  throw new Error(`The site's ${path} is damaged${at ? `, at "${at}"` : ''}.`);
}
