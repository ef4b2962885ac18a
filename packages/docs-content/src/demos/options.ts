import { findNearest, type DemoOptions } from '@vitrine/docs-core';
import { z } from 'zod';
import type { Problem } from '../base/diagnostics/diagnostic.js';
import type { Directive } from '../base/directive.js';

// A description completes the hint "Use …".
const flag = z.boolean().describe('true or false, without quotes');
const length = z
  .union([
    z.number().positive(),
    z.string().regex(/^(\d*\.?\d+([a-z]+|%)|[a-z][a-z-]*(\([\w\s%.,()*/+-]+\))?)$/i),
  ])
  .describe('a positive number of pixels, or a CSS length such as "20rem"');

export const DEMO_OPTIONS: { [Key in keyof Required<DemoOptions>]: z.ZodType<DemoOptions[Key]> } = {
  bg: z
    .literal(['outlined', 'inline', 'playground', true])
    .describe('"outlined", "inline", "playground" or true'),
  defaultCodeOpen: flag,
  hideToolbar: flag,
  disableLiveEdit: flag,
  disableAd: flag,
  iframe: flag,
  maxWidth: length,
  height: length,
  ssr: flag,
};

/** A demo's known options, or `undefined` if one has a wrong value. */
export function readOptions(
  directive: Directive,
  report: (problem: Problem) => void,
): DemoOptions | undefined {
  return readKnownOptions(directive, DEMO_OPTIONS, report);
}

/** The same for any directive that shows a demo, by the schema of each of its options. */
export function readKnownOptions(
  directive: Directive,
  schemas: Record<string, z.ZodType>,
  report: (problem: Problem) => void,
): Record<string, unknown> | undefined {
  const known = Object.keys(schemas);
  const options: Record<string, unknown> = {};
  let valid = true;

  for (const [key, value] of Object.entries(directive.options)) {
    const schema = known.includes(key) ? schemas[key] : undefined;
    if (!schema) {
      const guess = findNearest(key, known);
      report({
        severity: 'warning',
        code: 'demo-option',
        message: `The ${directive.kind} "${directive.name}" has an unknown option "${key}".`,
        hint: guess ? `Did you mean "${guess}"?` : `The options are: ${known.join(', ')}.`,
      });
      continue;
    }
    if (schema.safeParse(value).success) {
      options[key] = value;
    } else {
      valid = false;
      report({
        code: 'demo-option',
        message: `The option "${key}" of the ${directive.kind} "${directive.name}" cannot be ${JSON.stringify(value)}.`,
        hint: `Use ${schema.description}.`,
      });
    }
  }
  return valid ? options : undefined;
}
