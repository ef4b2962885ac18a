import ts from 'typescript';
import { listMembers } from './bindings.js';
import { isBuiltIn } from './packages.js';

/** The properties of one member of a union. */
export type Variant = Map<string, ts.Symbol>;

const listed = new WeakMap<ts.Type, Variant[]>();

/** Each form that an object type can take. The checker alone gives only what they all share. */
export function listVariants(type: ts.Type, checker: ts.TypeChecker): Variant[] {
  const variants = listed.get(type) ?? readVariants(type, checker);
  listed.set(type, variants);
  return variants;
}

function readVariants(type: ts.Type, checker: ts.TypeChecker): Variant[] {
  const known =
    type.flags & ts.TypeFlags.Instantiable ? (checker.getBaseConstraintOfType(type) ?? type) : type;
  return (known.isUnion() ? known.types : [known])
    .filter((member) => isRecord(member, checker))
    .map((member) => new Map(listProperties(member, checker).map((each) => [each.name, each])));
}

function isRecord(type: ts.Type, checker: ts.TypeChecker): boolean {
  if (type.isIntersection()) return !type.types.some(({ flags }) => flags & PRIMITIVE);
  // By its symbol, which `Promise<string>` shares with `Promise`.
  const { flags = 0, declarations } = type.getSymbol() ?? {};
  const isPlatform = flags & ts.SymbolFlags.Interface && isBuiltIn(declarations?.[0]);
  return Boolean(type.flags & ts.TypeFlags.Object) && !isPlatform && !checker.isArrayLikeType(type);
}

const PRIMITIVE = ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike;

function listProperties(type: ts.Type, checker: ts.TypeChecker): ts.Symbol[] {
  const members = type.isIntersection() ? type.types : [type];
  const isOpen = type.getStringIndexType() !== undefined;
  return [
    ...members.flatMap((member) => recoverOmitted(member, checker)),
    ...checker
      .getPropertiesOfType(type)
      .map((each) => (isOpen ? recoverMapped(each, checker) : each)),
  ].filter(({ name }) => !name.startsWith('__@'));
}

/** `Omit`, which `forwardRef` applies, loses every named property beside an index signature. */
function recoverOmitted(type: ts.Type, checker: ts.TypeChecker): ts.Symbol[] {
  const [source, keys] = type.aliasTypeArguments ?? [];
  if (type.aliasSymbol?.name !== 'Omit' || !source?.getStringIndexType() || !keys) return [];
  return listProperties(source, checker).filter(
    ({ name }) => !checker.isTypeAssignableTo(checker.getStringLiteralType(name), keys),
  );
}

/**
 * In `Prettify<Extra & { size: number }>`, where `Extra extends Record<string, any>`, the checker
 * knows no more of any property than that it is `any`. The one that was mapped still has its type.
 */
function recoverMapped(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  const [type, other] = listMembers(checker.getTypeOfSymbol(symbol));
  if (!type || other || !(type.flags & ts.TypeFlags.IndexedAccess)) return symbol;
  const { objectType } = type as ts.IndexedAccessType;
  const [original, second] = (objectType.isIntersection() ? objectType.types : [])
    .filter(({ flags }) => !(flags & ts.TypeFlags.TypeParameter))
    .flatMap((member) => member.getProperty(symbol.name) ?? []);
  const isAlike = original && !((original.flags ^ symbol.flags) & ts.SymbolFlags.Optional);
  return isAlike && !second ? original : symbol;
}
