import { getJsonSchema, getShapes, type JsonSchema } from '../config/describe-key.js';

interface Field {
  name: string;
  schema: JsonSchema;
  required: boolean;
}

function getFields({ properties = {}, required = [] }: JsonSchema): Field[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema: schema as JsonSchema,
    required: required.includes(name),
  }));
}

function printValue(value: unknown): string {
  return JSON.stringify(value).replaceAll('"', "'").replaceAll(',', ', ');
}

function printType(input: unknown, printObject: (schema: JsonSchema) => string): string {
  const schema = input as JsonSchema;
  const print = (inner: unknown): string => printType(inner, printObject);
  if (typeof schema.tsType === 'string') return schema.tsType;
  if (schema.$ref) return print(getShapes(schema)[1]);
  const choices = schema.anyOf ?? schema.allOf;
  if (choices) return choices.map(print).join(' | ');
  if (schema.enum) return schema.enum.map(printValue).join(' | ');
  if (schema.properties) return printObject(schema);
  if (schema.type === 'object') return `Record<string, ${print(schema.additionalProperties)}>`;
  if (schema.type === 'array') {
    const item = print(schema.items);
    return (schema.items as JsonSchema).anyOf ? `(${item})[]` : `${item}[]`;
  }
  // JSON Schema has no word for a function, the only other thing that a config holds.
  return String(schema.type ?? 'function');
}

function printMembers(object: JsonSchema): string {
  const members = getFields(object).map(({ name, schema, required }) => {
    const lines: string[] = schema.description?.match(/\S.{0,88}(?=\s|$)/g) ?? [];
    if ('default' in schema) lines.push(`@default ${printValue(schema.default)}`);
    const comment =
      lines.length > 1 ? ['/**', ...lines].join('\n * ') + '\n */' : `/** ${lines[0]} */`;
    return `${comment}\n${name}${required ? '' : '?'}: ${printType(schema, printMembers)};`;
  });
  return `{\n${members.join('\n')}\n}`;
}

/** The source of `user-config.ts`. */
export function printUserConfig(): string {
  return `// Generated from schema.ts. To update it, run schema.test.ts with \`--update\`.
import type { Messages, NavEntry } from '@vitrine/docs-core';
import type { ApiConfig } from '../api/config.js';
import type { CheckUserConfig } from '../checks/config.js';
import type { DemosUserConfig } from '../demos/config.js';
import type { LibraryUserConfig } from '../library/config.js';
import type { MarkdownUserConfig } from '../markdown/plugins/config.js';
import type { ThemeConfig } from '../theme/config.js';

/** What \`vitrine.config.ts\` exports. */
export interface UserConfig ${printMembers(getJsonSchema())}`;
}

function listRows(schema: unknown, prefix: string, parents: JsonSchema[]): string[] {
  const code = (text: string): string => `\`${text.replaceAll('|', '\\|')}\``;
  return getShapes(schema)
    .filter((shape) => !parents.includes(shape))
    .flatMap((shape) => {
      if (shape.items) return listRows(shape.items, `${prefix}[]`, parents);
      return getFields(shape).flatMap(({ name, schema: field, required }) => {
        const key = prefix ? `${prefix}.${name}` : name;
        const type = printType(field, () => 'object');
        const fallback = 'default' in field ? code(printValue(field.default)) : '';
        const cells = [code(key), code(type), required ? 'Required' : fallback, field.description];
        // The manual lists the keys of an opaque object once, elsewhere.
        const inner = field.opaque ? [] : listRows(field, key, [...parents, shape]);
        return [`| ${cells.join(' | ')} |`, ...inner];
      });
    });
}

/** Every key, as a Markdown table. */
export function printReference(): string {
  const head = ['| Key | Type | Default | Meaning |', '| --- | --- | --- | --- |'];
  return [...head, ...listRows(getJsonSchema(), '', [])].join('\n');
}
