import type { Control, PlaygroundBlock } from '@vitrine/docs-core';
import { z } from 'zod';
import type { Problem } from '../base/diagnostics/diagnostic.js';
import type { Directive } from '../base/directive.js';
import { DEMO_OPTIONS, readKnownOptions } from '../demos/options.js';

/** What an author or a story says of a control, over what the types do. */
export type ControlSettings = Partial<Pick<Control, 'options' | 'min' | 'max' | 'step'>> & {
  type?: Control['kind'];
};

export interface PlaygroundOptions extends NonNullable<PlaygroundBlock['options']> {
  demo?: string;
  props?: string[];
  exclude?: string[];
  values?: Record<string, unknown>;
  controls?: Record<string, ControlSettings>;
}

const names = z.array(z.string()).describe('a list of props, such as ["size", "disabled"]');
const settings = z
  .strictObject({
    type: z.enum(['boolean', 'choice', 'number', 'text', 'color']),
    options: z.array(z.union([z.string(), z.number(), z.boolean()])).min(1),
    min: z.number(),
    max: z.number(),
    step: z.number().positive(),
  })
  .partial()
  .refine(({ min = -Infinity, max = Infinity }) => min < max);

const { bg, height, maxWidth, iframe, ssr } = DEMO_OPTIONS;
const OPTIONS = {
  demo: z.string().trim().min(1).describe('the path of a demo or a story, such as "Basic.tsx"'),
  props: names,
  exclude: names,
  values: z.record(z.string(), z.unknown()).describe('values by prop, such as {"size": "large"}'),
  controls: z
    .record(z.string(), settings)
    .describe(
      'settings by prop, such as {"value": {"min": 0, "max": 10}}. They are "type" (boolean, choice, number, text or color), "options", "min", a greater "max", and "step"',
    ),
  ...{ bg, height, maxWidth, iframe, ssr },
} satisfies Record<keyof PlaygroundOptions, z.ZodType>;

/** A playground's known options, or `undefined` if one has a wrong value. */
export function readPlaygroundOptions(
  directive: Directive,
  report: (problem: Problem) => void,
): PlaygroundOptions | undefined {
  return readKnownOptions(directive, OPTIONS, report);
}
