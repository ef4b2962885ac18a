import { findNearest } from '@vitrine/docs-core';
import { z } from 'zod';
import { lineOf, type Problems } from '../problems.js';
import type { PageComponent } from './component-node.js';

/** A schema's error ends the sentence "… must be". */
export const text: z.ZodType<string> = z
  .union([z.string(), z.number().transform(String)], 'text')
  .transform((value) => value.trim())
  .refine(Boolean, 'text that is not empty');

/** After `:::`, a value is always text. */
export const flag: z.ZodType<boolean> = z.union(
  [z.boolean(), z.enum(['true', 'false']).transform((value) => value === 'true')],
  'true or false',
);

/** A name in any case, which gives what it stands for. */
export function oneOf<Value>(values: ReadonlyMap<string, Value>): z.ZodType<Value> {
  const error = `one of: ${[...values.keys()].join(', ')}`;
  return z
    .string(error)
    .refine((name) => values.has(name.toLowerCase()), error)
    .transform((name) => values.get(name.toLowerCase()) as Value);
}

export type Shape = Record<string, z.ZodType>;

/** A prop that is wrong is reported, and then absent, so that the rest of the page is still checked. */
export type PropsOf<Props extends Shape> = { [Name in keyof Props]?: z.output<Props[Name]> };

export function readProps<Props extends Shape>(
  node: Pick<PageComponent, 'name' | 'props' | 'position'>,
  shape: Props,
  example: string,
  problems: Problems,
): PropsOf<Props> {
  const { name: component, props } = node;
  const fail = (message: string, hint = `Write it as ${example}.`) =>
    problems.error('component', lineOf(node), message, hint);

  const names = Object.keys(shape);
  const meant = new Set<string | undefined>();
  for (const name of Object.keys(props).filter((key) => !names.includes(key))) {
    const nearest = findNearest(name, names);
    meant.add(nearest);
    const known = names.length > 0 ? `Its props are: ${names.join(', ')}.` : 'It takes none.';
    fail(`${component} has no prop "${name}".`, nearest ? `Did you mean "${nearest}"?` : known);
  }

  const values: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(shape)) {
    const value = props[name] ?? undefined;
    const { data, error } = schema.safeParse(value);
    if (!error) values[name] = data;
    else if (value !== undefined) {
      const written = JSON.stringify(value).slice(0, 80);
      fail(`"${name}" of ${component} is ${written}, and must be ${error.issues[0]?.message}.`);
    } else if (!meant.has(name)) fail(`${component} needs the prop "${name}".`);
  }
  return values as PropsOf<Props>;
}
