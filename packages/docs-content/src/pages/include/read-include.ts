import { findNearest } from '@vitrine/docs-core';
import type { RootContent } from 'mdast';
import { z } from 'zod';
import { parseJson } from '../grouping/read-directive.js';
import { lineOf, type Problems } from '../problems.js';

/** What an `{{"include": …}}` line asks for. */
export interface Include {
  /** The path, as written. */
  include: string;
  region?: string;
  /** Shows the file as a fence of this language, even if it is Markdown. */
  language?: string;
  title?: string;
  /** The lines of the fence to mark: `2,4-5`. */
  highlight?: string;
  showLineNumbers?: boolean;
  /** For an `.mdx` file, which reads them as `props`. */
  props?: Record<string, unknown>;
}

const text = z.string().trim().min(1);

// A description completes the hint "Use …".
const KEYS: Record<keyof Include, z.ZodType> = {
  include: text.regex(/^[^\0]+$/).describe('the path of a file, such as "../CHANGELOG.md"'),
  region: text.describe('the name that follows #region in the file'),
  language: text.regex(/^[^\s{=]+$/).describe('the name of a language, such as "tsx"'),
  title: text.regex(/^([^"]*|[^']*)$/).describe('text with at most one kind of quotation mark'),
  highlight: text.regex(/^[\d\s,-]+$/).describe('line numbers in quotes, such as "2,4-5"'),
  showLineNumbers: z.boolean().describe('true or false, without quotes'),
  props: z.record(z.string(), z.unknown()).describe('an object, such as {"name": "Button"}'),
};

/** The keys of a line that includes a file. A component may have a prop of that name. */
export function parseInclude(node: RootContent): Record<string, unknown> | undefined {
  if (node.type !== 'marker' || !/^\{\{.*"include".*\}\}$/s.test(node.value)) return undefined;
  const values = parseJson(node.value.slice(1, -1)) ?? {};
  const kind = Object.keys(values).find((key) => /^(include|demo|component)$/.test(key));
  return kind === 'include' ? values : undefined;
}

/** Gives nothing once it has reported a wrong value. */
export function checkInclude(
  values: Record<string, unknown>,
  node: RootContent,
  problems: Problems,
): Include | undefined {
  const known = Object.keys(KEYS);
  const include: Record<string, unknown> = {};
  let isValid = true;
  for (const [key, value] of Object.entries(values)) {
    if (!known.includes(key)) {
      const guess = findNearest(key, known);
      const hint = guess ? `Did you mean "${guess}"?` : `Its keys are: ${known.join(', ')}.`;
      problems.warn('include', lineOf(node), `An include has no option "${key}".`, hint);
      continue;
    }
    const schema = KEYS[key as keyof Include];
    include[key] = schema.safeParse(value).data;
    if (include[key] !== undefined) continue;
    isValid = false;
    const message = `The value of "${key}" in this include is not valid.`;
    problems.error('include', lineOf(node), message, `Use ${schema.description}.`);
  }
  return isValid ? (include as unknown as Include) : undefined;
}
