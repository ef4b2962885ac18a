import ts from 'typescript';
import { findFunction, listReceivers } from './elements.js';
import { readFallbacks } from './fallbacks.js';
import { followProps, listEntries } from './props-flow.js';
import { getKey } from './syntax.js';
import { printValue, type CodeReader } from './values.js';

export interface CodeDefault {
  /** Absent when there is a default, and it cannot be told. */
  value?: string;
  /** Whether only some of the components that get the prop have this default. */
  isPartial?: boolean;
  /** Whether `defaultProps` has it, which makes a required prop optional. */
  isSupplied?: boolean;
}

export type Defaults = Map<string, CodeDefault>;

/** What several places say of each prop. Where they disagree, it has no default that can be told. */
function combine(all: Defaults[]): Defaults {
  const keys = new Set(all.flatMap((defaults) => [...defaults.keys()]));
  return new Map(
    [...keys].map((key) => {
      const found = all.flatMap((defaults) => defaults.get(key) ?? []);
      const [value, ...others] = new Set(found.map((each) => each.value));
      const isPartial = found.length < all.length || found.some((each) => each.isPartial);
      return [key, others.length > 0 ? {} : { value, isPartial }];
    }),
  );
}

function toDefaults(
  entries: Iterable<[string, ts.Node | undefined]>,
  reader: CodeReader,
): Defaults {
  return new Map(
    [...entries].map(([key, node]) => [key, { value: node && printValue(node, reader) }]),
  );
}

const known = new WeakMap<CodeReader, Map<ts.Node, Defaults>>();

/** The defaults of the object that a function takes, its own and those of where it spreads it. */
export function readParameterDefaults(
  parameter: ts.ParameterDeclaration,
  reader: CodeReader,
): Defaults {
  const cache = known.get(reader) ?? new Map<ts.Node, Defaults>();
  known.set(reader, cache);
  const cached = cache.get(parameter);
  if (cached) return cached;
  // A component may render itself.
  cache.set(parameter, new Map());

  const flow = followProps(parameter, reader);
  const { body = parameter } = parameter.parent as ts.FunctionLikeDeclaration;
  const passed = listReceivers(body, flow, reader).map(({ code, holder }): Defaults => {
    const inner = holder.isOpaque ? [] : readDefaults(code, reader);
    const all = [...inner, ...toDefaults(holder.fallbacks, reader)];
    return new Map(all.filter(([key]) => !holder.taken.has(key)));
  });
  const destructured: Defaults = new Map();
  for (const { element, from } of flow.reads) {
    const key = getKey(element);
    if (key === undefined || from.taken.has(key)) continue;
    const node = from.fallbacks.has(key) ? from.fallbacks.get(key) : element.initializer;
    if (!node) continue;
    const isHidden = from.isOpaque && !from.fallbacks.has(key);
    const value = isHidden ? undefined : printValue(node, reader);
    destructured.set(key, (destructured.get(key) ?? { value }).value === value ? { value } : {});
  }
  const merged = [...flow.variables.values()].flatMap(({ fallbacks, taken }) =>
    [...toDefaults(fallbacks, reader)].filter(([key]) => !taken.has(key)),
  );

  const defaults = new Map([
    ...combine(passed),
    ...readFallbacks(body, flow, reader),
    ...merged,
    ...destructured,
  ]);
  cache.set(parameter, defaults);
  return defaults;
}

/** The defaults of a component's props, from its code. */
export function readDefaults(code: ts.Node[], reader: CodeReader): Defaults {
  const [parameter] = findFunction(code, reader)?.parameters ?? [];
  const [object] = [code, reader.traceWrapped(code)].flatMap(
    (each) => reader.traceMember(each, 'defaultProps').at(-1) ?? [],
  );
  const entries = (object ? listEntries(object) : []).flatMap(({ key, value }) =>
    key === undefined ? [] : [[key, value] as [string, ts.Node | undefined]],
  );
  return new Map([
    ...(parameter ? readParameterDefaults(parameter, reader) : []),
    ...toDefaults(entries, reader),
  ]);
}

/** A variant of `cva` or its kin is declared in `variants`, and has its default beside that. */
export function readVariantDefault(
  { name, declarations }: ts.Symbol,
  reader: CodeReader,
): string | undefined {
  const variants = declarations?.find(ts.isPropertyAssignment)?.parent.parent;
  if (!variants || !ts.isPropertyAssignment(variants)) return undefined;
  const value = reader
    .traceMember(reader.traceMember([variants.parent], 'defaultVariants'), name)
    .at(-1);
  return value && printValue(value, reader);
}
