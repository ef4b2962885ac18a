import { z } from 'zod';
import type { KeyPath } from '../base/diagnostics/diagnostic.js';
import { configSchema } from './schema.js';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

let root: JsonSchema | undefined;

/** The config as its author writes it. */
export function getJsonSchema(): JsonSchema {
  return (root ??= z.toJSONSchema(configSchema, { io: 'input', unrepresentable: 'any' }));
}

/** Each shape that a value may take, through unions and references. */
export function getShapes(schema: unknown): JsonSchema[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { $ref, anyOf = [], allOf = [] } = schema as JsonSchema;
  const target = $ref && getJsonSchema().$defs?.[$ref.slice($ref.lastIndexOf('/') + 1)];
  return [schema as JsonSchema, ...[target, ...anyOf, ...allOf].flatMap(getShapes)];
}

/** What the schema says of a place in the config: its nearest description, and the keys it takes. */
export function describeKey(at: KeyPath): { description?: string; keys: string[] } {
  let shapes = getShapes(getJsonSchema());
  let description: string | undefined;
  for (const key of at) {
    shapes = shapes.flatMap((shape) =>
      getShapes(shape.properties?.[String(key)] ?? shape.items ?? shape.additionalProperties),
    );
    description = shapes.find((shape) => shape.description)?.description ?? description;
  }
  return { description, keys: shapes.flatMap((shape) => Object.keys(shape.properties ?? {})) };
}
