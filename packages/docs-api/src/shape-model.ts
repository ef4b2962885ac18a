// The structure of a type, as plain JSON. Aliases are resolved and intersections merged, so two
// ways to write one type differ only in `name` and in order.

export type Primitive =
  | 'string'
  | 'number'
  | 'boolean'
  | 'bigint'
  | 'symbol'
  | 'object'
  | 'null'
  | 'undefined'
  | 'void'
  | 'any'
  | 'unknown'
  | 'never';

/** A property, a parameter or an item of a tuple. */
export interface ShapeMember {
  name: string;
  /** Without the `undefined` that `optional` adds. */
  type: Shape;
  optional?: true;
  rest?: true;
  readonly?: true;
  abstract?: true;
  /** Tagged `@internal`, `@private`, `@hidden` or `@ignore`, or named `__…`. Its type is not read. */
  hidden?: true;
  deprecated?: true;
  default?: string;
  /** Set when the code gives that default, and not only a tag. */
  isCoded?: true;
}

export interface TypeParameter {
  name: string;
  /** Its constraint. */
  type: Shape;
  /** Its default. */
  fallback?: Shape;
}

export interface ObjectShape {
  kind: 'object';
  name?: string;
  members: ShapeMember[];
  /** Long lists of properties from a peer, such as HTML attributes, less the omitted ones. */
  inherits?: { from: Shape; omit?: string[] }[];
  indexes?: { key: Shape; value: Shape }[];
  calls?: Shape[];
  constructs?: Shape[];
  /** The parts of an intersection that depend on a type parameter. */
  open?: Shape[];
  /** An instance of one of the library's classes. */
  isInstance?: true;
}

export interface FunctionShape {
  kind: 'function';
  name?: string;
  typeParameters?: TypeParameter[];
  parameters: ShapeMember[];
  result: Shape;
}

/** A type of the language, of React or of a peer, which goes by its name: `Date`, `ReactNode`. */
export interface ExternalShape {
  kind: 'external';
  name: string;
  /** `typescript` for the language and the DOM. Absent when the name leads nowhere. */
  package?: string;
  args?: Shape[];
  /** What an alias stands for. */
  is?: Shape;
  /** For an interface: what it extends, and the names of the properties that it requires itself. */
  bases?: Shape[];
  keys?: string;
  isCallable?: true;
}

export type Shape =
  | { kind: 'primitive'; name: Primitive }
  /** `member` names it in its enum. */
  | { kind: 'literal'; value: string | number | boolean; member?: string }
  /** `true | false` is `boolean`, and `string & {}` is `string`. */
  | { kind: 'union'; name?: string; of: Shape[] }
  /** One that cannot be merged into an object, such as a branded string. */
  | { kind: 'intersection'; of: Shape[] }
  | { kind: 'array'; item: Shape; readonly?: true }
  | { kind: 'tuple'; items: ShapeMember[]; readonly?: true }
  | ObjectShape
  | FunctionShape
  | ExternalShape
  /** A type parameter: the `index`th of its list, inside `level` other generic declarations. */
  | { kind: 'parameter'; name: string; index: number; level: number; constraint?: Shape }
  /** A conditional, mapped, indexed or template type that the compiler cannot reduce yet, or a guard's `is`. */
  | { kind: 'computed'; name?: string; operator: string; operands: Shape[]; constraint?: Shape }
  /** Past a limit of depth or size. */
  | { kind: 'unread' }
  /** In a snapshot only: an entry of its table of types. */
  | { kind: 'ref'; id: number };

export const UNREAD: Shape = { kind: 'unread' };

export function primitive(name: Primitive): Shape {
  return { kind: 'primitive', name };
}

/** Without the keys that say nothing: `undefined`, `false` and the empty lists among `optional`. */
export function present<Fields extends object>(
  optional: Fields,
): { [Key in keyof Fields]?: Exclude<Fields[Key], false | undefined> } {
  const entries = Object.entries(optional).filter(
    ([, value]) => value !== undefined && value !== false && (value as unknown[]).length !== 0,
  );
  return Object.fromEntries(entries) as ReturnType<typeof present<Fields>>;
}
