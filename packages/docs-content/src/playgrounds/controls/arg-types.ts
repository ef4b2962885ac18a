import type { Control } from '@vitrine/docs-core';
import { z } from 'zod';
import type { StoryInfo } from '../../demos/stories/story-info.js';
import type { Prop } from './prop.js';

/** Storybook's other controls, such as `object` and `date`, have no counterpart. */
const KINDS = new Map<string, Control['kind']>([
  ['boolean', 'boolean'],
  ['select', 'choice'],
  ['radio', 'choice'],
  ['inline-radio', 'choice'],
  ['number', 'number'],
  ['range', 'number'],
  ['text', 'text'],
  ['color', 'color'],
]);

/** A story is not ours to refuse, so what is not understood counts as absent. */
const loose = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const number = loose(z.number());
const options = loose(z.array(z.union([z.string(), z.number(), z.boolean()]).nullish()));
const control = z.object({
  type: z.unknown().optional(),
  disable: z.unknown().optional(),
  options,
  min: number,
  max: number,
  step: number,
});
const argType = z
  .object({
    control: loose(
      z.preprocess((type) => (type && typeof type === 'object' ? type : { type }), control),
    ),
    options,
    mapping: z.unknown().optional(),
    description: loose(z.string()),
    table: loose(
      z.object({
        disable: z.unknown().optional(),
        defaultValue: loose(z.object({ summary: z.coerce.string() })),
      }),
    ),
  })
  .catch({});

const names = loose(z.array(z.string()));
const filters = z.object({ include: names, exclude: names }).catch({});

function withArgType(prop: Prop, written: unknown): Prop {
  const { control, mapping, description, table, ...rest } = argType.parse(written);
  const { type, disable, options: controlOptions, ...range } = control ?? {};
  const kind = KINDS.get(String(type));
  const choices = (rest.options ?? controlOptions)?.filter((each) => each != null);
  const settings = Object.entries({ type: kind, options: choices, ...range });
  return {
    ...prop,
    description: description ?? prop.description,
    default: prop.default ?? table?.defaultValue?.summary,
    isOptIn: Boolean(disable || table?.disable || mapping || (type !== undefined && !kind)),
    settings: Object.fromEntries(settings.filter(([, value]) => value !== undefined)),
  };
}

/** A component's props with what a story says of them. `isPassed` tells the args that reach it. */
export function applyStory(
  props: Map<string, Prop>,
  { args, argTypes, controls }: StoryInfo,
  isPassed: (name: string) => boolean,
): Map<string, Prop> {
  const result = new Map(props);
  for (const name of new Set([...args.map((arg) => arg.name), ...Object.keys(argTypes)])) {
    const isArg = args.some((arg) => arg.name === name);
    // An arg that only the story's `render` reads is no prop.
    if (isArg && !isPassed(name) && !props.has(name)) continue;
    const prop = props.get(name) ?? { name };
    if (name in argTypes) result.set(name, withArgType(prop, argTypes[name]));
    else result.set(name, prop.isAttribute ? { ...prop, isOptIn: false } : prop);
  }
  const { include, exclude } = filters.parse(controls);
  for (const [name, prop] of result) {
    const isLeftOut = exclude?.includes(name) || include?.includes(name) === false;
    if (isLeftOut) result.set(name, { ...prop, isOptIn: true });
  }
  return result;
}
