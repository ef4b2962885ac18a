import { decodePath, isOutsideUrl, type Messages, type NavEntry } from '@vitrine/docs-core';
import { z } from 'zod';
import type { Config, UserConfig } from './config-types.js';

// Each message completes a sentence that starts with the key's name. In a schema's `meta`, `tsType`
// spells out a type that JSON Schema cannot, and `typeName` gives the generated type a name.

type Schema<Value> = z.ZodType<Value, Value>;

/** The schema of one key of the config. It fails to compile until the types are generated again. */
export type KeySchema<Key extends keyof Config> = z.ZodType<
  NonNullable<Config[Key]>,
  NonNullable<UserConfig[Key]>
>;

function isPath(value: string): boolean {
  return /^\/(?!\/)/.test(value) && !/\/\.\.?(\/|$)|[\\\p{Cc}]/u.test(decodePath(value));
}

function isLanguageTag(value: string): boolean {
  try {
    return Intl.getCanonicalLocales(value).length > 0 && /^[a-z]{2,3}(-|$)/i.test(value);
  } catch {
    return false;
  }
}

export const text: Schema<string> = z.string().regex(/\S/, 'must have some text');

export const path: Schema<string> = z
  .string()
  .refine(
    (value) => isPath(value) && !/[?#*]/.test(value),
    'must be a plain path from the root, such as "/guides"',
  );

export const pathPattern: Schema<string> = z
  .string()
  .refine(
    (value) => isPath(value) && !/[?#*]/.test(value.replace(/\/\*\*$/, '')),
    'must be a path such as "/about", or one that ends in "/**"',
  );

export const link: Schema<string> = z
  .string()
  .refine(
    (value) => isPath(value) || (isOutsideUrl(value) && /^(https?:|mailto:|\/)/i.test(value)),
    'must be a path that starts with "/", or a URL that starts with "https://"',
  );

export const webUrl: Schema<string> = z
  .string()
  .refine(
    (value) => /^https?:\/\//i.test(value) && URL.canParse(value),
    'must be a URL that starts with "https://" or "http://"',
  );

export const editorUrl: Schema<string> = z
  .string()
  .refine(
    (value) => /^(?!javascript:|data:)[a-z][\w+.-]*:\/\//i.test(value) && URL.canParse(value),
    'must be a URL that starts with "https://", or with an editor\'s scheme',
  );

export const securityPolicy: Schema<string> = z
  .string()
  .refine(
    (value) => /^\s*[a-z-]+(\s|;|$)/i.test(value) && !value.includes(','),
    'must be directives with ";" between them, such as "default-src \'self\'; base-uri \'none\'"',
  )
  .refine(
    (value) => !/(^|;)\s*(frame-ancestors|report-uri|sandbox)(\s|;|$)/i.test(value),
    'must leave frame-ancestors, report-uri and sandbox to a header, as browsers ignore them in a page',
  );

export const color: Schema<string> = z
  .string()
  .regex(/^#([\da-f]{3}){1,2}$/i, 'must be a hexadecimal colour, such as "#0b6bcb"');

export const languageTag: Schema<string> = z
  .string()
  .refine(isLanguageTag, 'must be a language tag, such as "en" or "pt-BR"');

export const localizedText: Schema<string | Record<string, string>> = z.union([
  text,
  z.record(languageTag, text),
]);

export const messages: Schema<Messages> = z
  .record(
    z.string(),
    z.lazy(() => z.union([z.string(), messages])),
  )
  .meta({ tsType: 'Messages' });

export const navEntry: Schema<NavEntry> = z
  .strictObject({
    pathname: link
      .optional()
      .describe(
        "A page's path, or an outside URL. A group or subheader needs none, but can be translated by one.",
      ),
    title: text
      .optional()
      .describe(
        'The label, unless there is a translation `pages.{pathname}`. Without either, it comes from the last segment of the path.',
      ),
    subheader: text
      .optional()
      .describe(
        'Shows the children under this heading, in place of a group that opens and closes.',
      ),
    children: z
      .array(z.lazy(() => navEntry))
      .optional()
      .describe('The entries inside this one.'),
    plan: z
      .enum(['pro', 'premium'])
      .optional()
      .describe('A badge for the page, or for every page of a group. It restricts nothing.'),
    newFeature: z.boolean().optional().describe('Marks the entry as new.'),
    planned: z.boolean().optional().describe('Marks the entry as planned.'),
    unstable: z.boolean().optional().describe('Marks the entry as unstable.'),
  })
  .refine(
    (entry) => entry.pathname ?? (entry.children && (entry.title ?? entry.subheader)),
    'must have a "pathname", or "children" with a "title" or a "subheader"',
  )
  .meta({ tsType: 'NavEntry' });
