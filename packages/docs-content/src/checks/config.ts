import { z } from 'zod';

/** A finding of the browser check that comes from another party's code. */
export type KnownFinding = {
  /** Why the site cannot fix it. */
  reason: string;
} & (
  | {
      /** The id of an axe rule, such as `color-contrast`. */
      rule: string;
      /** A CSS selector that the element at fault matches. */
      selector: string;
    }
  | {
      /** Text that the console error contains. */
      console: string;
    }
  | {
      /** The start of the URL of a request to another host. */
      request: string;
    }
);

/** The `check` key of a site's config. */
export interface CheckUserConfig {
  /**
   * Findings in other parties' code, which `vitrine check --browser` counts and does not fail on.
   * @default []
   */
  known?: KnownFinding[];
}

const text = z.string().regex(/\S/, 'must not be empty');
const FORMS = ['rule selector', 'console', 'request'];

const knownFinding = z
  .strictObject({
    reason: text.describe('Why the site cannot fix it.'),
    rule: text.optional().describe('The id of an axe rule. It needs a `selector`.'),
    selector: text.optional().describe('A CSS selector that the element at fault matches.'),
    console: text.optional().describe('Text that the console error contains.'),
    request: text.optional().describe('The start of the URL of a request to another host.'),
  })
  .refine((entry) => {
    const keys = (['rule', 'selector', 'console', 'request'] as const).filter((key) => entry[key]);
    return FORMS.includes(keys.join(' '));
  }, 'must have either "rule" and "selector", or "console", or "request"');

// The refinement narrows an entry to one of the forms, which Zod's types do not follow.
export const checkConfigSchema = z.strictObject({
  known: z
    .array(knownFinding)
    .default([])
    .describe("Findings in other parties' code, which the browser check does not fail on."),
}) as unknown as z.ZodType<Required<CheckUserConfig>, CheckUserConfig>;
