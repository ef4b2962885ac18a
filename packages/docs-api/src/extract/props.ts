import ts from 'typescript';
import type { LibraryContext, PlannedPage } from '../context.js';
import { listSignatures } from '../program/kinds.js';
import { listVariants, type Variant } from '../program/variants.js';

/** Whether the checker waits for type arguments before it can say what properties a type has. */
function isDeferred(type: ts.Type): boolean {
  if (type.isUnionOrIntersection()) return type.types.some(isDeferred);
  const [source] = type.aliasSymbol?.name.match(/^(Omit|Pick|Partial)$/)
    ? (type.aliasTypeArguments ?? [])
    : [];
  return (
    Boolean(type.flags & ts.TypeFlags.Instantiable) || (source !== undefined && isDeferred(source))
  );
}

function getProps(
  { parameters: [props] }: ts.Signature,
  checker: ts.TypeChecker,
): ts.Type | undefined {
  return props && checker.getTypeOfSymbol(props);
}

function read({ exports, aliases }: PlannedPage, { checker, program }: LibraryContext): Variant[] {
  const types = listSignatures(exports[0].symbol, checker).flatMap(
    (each) => getProps(each, checker) ?? [],
  );
  const generic = types.flatMap((type) => listVariants(type, checker));
  const [type, other] = types;
  if (!type || other || !isDeferred(type)) return generic;

  const [signature] = [...exports, ...aliases].flatMap(
    ({ symbol }) => program.findDefaultSignature(symbol) ?? [],
  );
  const props = signature && getProps(signature, checker);
  const filled = props ? listVariants(props, checker) : [];
  if (filled.length === 0) return generic;
  // With its defaults, `multiple?: Multiple` would read `false`. So they only add what was missing.
  const findGeneric = ({ name, declarations: [node] = [] }: ts.Symbol) => {
    const found = generic.flatMap((variant) => variant.get(name) ?? []);
    return found.find(({ declarations }) => node && declarations?.includes(node));
  };
  const isChoice = type.flags & ts.TypeFlags.Conditional || generic.length === 0;
  if (isChoice) {
    return filled.map(
      (variant) =>
        new Map([...variant].map(([name, symbol]) => [name, findGeneric(symbol) ?? symbol])),
    );
  }
  const missing = filled.flatMap((variant) =>
    [...variant].filter(([name]) => !generic.some((each) => each.has(name))),
  );
  return generic.map((variant) => new Map([...variant, ...missing]));
}

const known = new WeakMap<PlannedPage, Variant[]>();

/** Each form that a component's props can take. */
export function listPropVariants(page: PlannedPage, context: LibraryContext): Variant[] {
  const variants = known.get(page) ?? read(page, context);
  known.set(page, variants);
  return variants;
}
