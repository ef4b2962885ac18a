import { z } from 'zod';
import type { ApiConfig } from '../base/config-types.js';
import { localizedText, path, text, webUrl } from '../base/schemas.js';

const plan = z.enum(['pro', 'premium']);
const oneOrMore = z.union([text, z.array(text).min(1, 'must list at least one')]);

const apiExport = z.strictObject({
  name: text.describe("The page's title, and the export that it documents, such as `Tabs.Root`."),
  export: oneOrMore
    .optional()
    .describe('The export, when the page has another name. Several types show as their union.'),
  from: text
    .optional()
    .describe(
      "The file or package that exports it. Defaults to the first of the entry's that does.",
    ),
  slug: z
    .string()
    .regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, 'must be one segment of a path, such as "date-field"')
    .optional()
    .describe('The last segment of its path. Defaults to the name in kebab case.'),
  plan: plan
    .optional()
    .describe('A badge for the page. A component or hook has that of its package.'),
});

const rowOverride = z.strictObject({
  type: text.optional().describe('Its type, as text.'),
  default: text.optional().describe('Its default: a value, or prose.'),
  description: z.string().optional().describe('Markdown.'),
  required: z.boolean().optional().describe('Whether it is marked as required.'),
  deprecated: z
    .union([z.string(), z.literal(false)])
    .optional()
    .describe('What to use instead, in Markdown, or `false` to take the mark off.'),
});

export const apiConfigSchema: z.ZodType<ApiConfig, ApiConfig> = z
  .strictObject({
    path: path.describe("Where its index is served. Each export's page is below it."),
    from: oneOrMore.describe('A source file such as `./src/index.ts`, a package, or several.'),
    title: localizedText.optional().describe('The title of the index.'),
    index: z.boolean().optional().describe('`false` leaves out the index.'),
    exports: z
      .array(z.union([text, apiExport]))
      .optional()
      .describe('The pages to make. Without it, every export has one.'),
    groupParts: z
      .boolean()
      .optional()
      .describe(
        "`true` shows a component's parts, such as `Tabs.Root` and `Tabs.List`, on one page.",
      ),
    sharedProps: z
      .array(text)
      .optional()
      .describe(
        'The types whose props are listed once, and linked. Defaults to large ones that many components take.',
      ),
    typeLinks: z
      .record(text, webUrl)
      .optional()
      .describe("Where other libraries' types are documented: a URL by type name or by package."),
    docsUrl: webUrl
      .optional()
      .describe(
        "The site that the library's comments link to. Those links lead to this site's page of the same path, where it has one.",
      ),
    include: z
      .array(text)
      .optional()
      .describe("More files or packages whose types change the library's, such as an adapter."),
    importFrom: text
      .optional()
      .describe('What the import lines name for a source file. Defaults to its package.'),
    plans: z
      .record(text, plan)
      .optional()
      .describe('Plans by package. Components, hooks and rows from one of them get its badge.'),
    releases: text
      .optional()
      .describe('The folder of its snapshots, which give "What changed" pages and "New in" marks.'),
    overrides: z
      .record(text, z.record(text, z.union([z.literal(false), rowOverride])))
      .optional()
      .describe('Changes to rows, by page and then by row. `false` hides the row.'),
  })
  .meta({ typeName: 'ApiConfig' });
