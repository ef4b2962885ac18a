import { quote } from '../static/syntax.js';
import { isFields } from '../static/values.js';

/** The default export of a package, where the config needs a plugin. */
export class Plugin {
  readonly name: string;
  readonly specifier: string;
  constructor(name: string, specifier: string) {
    this.name = name;
    this.specifier = specifier;
  }
}

const WIDTH = 100;

const printKey = (key: string): string => (/^[a-z]\w*$/i.test(key) ? key : quote(key));

/** A value as TypeScript, on one line where it fits after `lead`. */
export function printValue(value: unknown, indent: string, lead = ''): string {
  if (value instanceof Plugin) return value.name;
  if (!Array.isArray(value) && !isFields(value))
    return typeof value === 'string' ? quote(value) : JSON.stringify(value);
  const parts = Object.entries(value).map(([key, inner]) => {
    const name = Array.isArray(value) ? '' : `${printKey(key)}: `;
    return name + printValue(inner, `${indent}  `, name);
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const line = Array.isArray(value) ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  if (!line.includes('\n') && (indent + lead + line).length < WIDTH) return line;
  return `${open}\n${parts.map((part) => `${indent}  ${part},\n`).join('')}${indent}${close}`;
}

export const listPlugins = (value: unknown): Plugin[] =>
  value instanceof Plugin
    ? [value]
    : Array.isArray(value) || isFields(value)
      ? Object.values(value).flatMap(listPlugins)
      : [];
