import type { Plan } from '@vitrine/docs-core';
import { z } from 'zod';
import { localizedText, path, text } from '../config/value-schemas.js';

/** One page of an API reference. */
export interface ApiExport {
  /** The page's title, and the export that it documents: `Button`, `Tabs.Root`. */
  name: string;
  /** The export, when the page has another name. Several types are shown as their union. */
  export?: string | string[];
  /** The file or package that exports it. Defaults to the first of the reference's that does. */
  from?: string;
  /** The last segment of its path. Defaults to the name in kebab case. */
  slug?: string;
  /** A component or hook has the plan of its package by default. */
  plan?: Plan;
}

/** What to show in a row, in place of what the types say. */
export interface ApiRowOverride {
  type?: string;
  default?: string;
  /** Markdown. */
  description?: string;
  required?: boolean;
  /** What to use instead, in Markdown, or `false` to take the mark off. */
  deprecated?: string | false;
}

/** An entry of a site's `api`: the reference of one library. */
export interface ApiConfig {
  /** Where its index is served. Each export's page is below it. */
  path: string;
  /** The library's entry: a source file such as `./src/index.ts`, a package, or several. */
  from: string | string[];
  /** The title of the index. */
  title?: string | Record<string, string>;
  /** `false` leaves out the index. */
  index?: boolean;
  /** The pages to make. Without it, every exported component, hook and interface has one. */
  exports?: (string | ApiExport)[];
  /** More files or packages whose types change the library's, such as an adapter. */
  include?: string[];
  /** What the import lines name for a source file. Defaults to the name in its `package.json`. */
  importFrom?: string;
  /** Plans by package. Components, hooks and rows that come from one of them get its badge. */
  plans?: Record<string, Plan>;
  /** By page, then by row (`size`, `slots.root`, `classes.root`). `false` hides the row. */
  overrides?: Record<string, Record<string, ApiRowOverride | false>>;
}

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
  type: text.optional(),
  default: text.optional(),
  description: z.string().optional(),
  required: z.boolean().optional(),
  deprecated: z.union([z.string(), z.literal(false)]).optional(),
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
      .describe('The pages to make. Without it, every component, hook and interface has one.'),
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
    overrides: z
      .record(text, z.record(text, z.union([z.literal(false), rowOverride])))
      .meta({ tsType: 'Record<string, Record<string, object | false>>' })
      .optional()
      .describe('Changes to rows, by page and then by row. `false` hides the row.'),
  })
  .meta({ tsType: 'ApiConfig' });
