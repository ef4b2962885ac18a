// Beside plain data, reading code without running it gives these. What is unknown is `undefined`.

/** An import from a package, or what calling it with `args` gave. */
export class Foreign {
  readonly module: string;
  readonly name: string;
  readonly args: unknown[];
  constructor(module: string, name: string, args: unknown[] = []) {
    this.module = module;
    this.name = name;
    this.args = args;
  }
}

/** An imported file that is no script, such as an image. */
export class FileValue {
  readonly path: string;
  constructor(path: string) {
    this.path = path;
  }
}

/** What JSX shows: its text, and the first image and link in it. */
export class Markup {
  tag = '';
  /** Text, numbers and other markup. */
  children: unknown[] = [];
  text = '';
  image: unknown;
  href: unknown;
}

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export const toFields = (value: unknown): Fields => (isFields(value) ? value : {});

export const toList = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value == null ? [] : [value];

export const toNumber = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : undefined;

export function toText(value: unknown): string | undefined {
  if (typeof value === 'function') return toText(value());
  if (value instanceof Markup) return toText(value.text.replace(/\s+/g, ' '));
  return typeof value === 'string' || typeof value === 'number'
    ? String(value).trim() || undefined
    : undefined;
}

export const toTexts = (value: unknown): string[] =>
  toList(value).flatMap((each) => toText(each) ?? []);

/** The value at a dotted path. */
export const pick = (value: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => toFields(inner)[key], value);

/** A config, out of the function that returns it and of helpers such as `defineConfig`. */
export function unwrap(value: unknown): unknown {
  if (typeof value === 'function') return unwrap(value());
  return value instanceof Foreign ? value.args.map(unwrap).find(isFields) : value;
}
