import ts from 'typescript';

/** What each generic type in a declaration has become, as the members of a union. */
export type Bindings = Map<ts.Type, ts.Type[]>;

/** The members of a union that a reader can pass. */
export function listMembers(type: ts.Type): ts.Type[] {
  const absent = ts.TypeFlags.Undefined | ts.TypeFlags.Never;
  return (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & absent));
}

export function isReference(type: ts.Type): type is ts.TypeReference {
  const isObject = type.flags & ts.TypeFlags.Object;
  return Boolean(isObject && (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference);
}

/** Whether a written type names a type parameter that it does not declare itself. */
export function isGeneric(root: ts.Node, checker: ts.TypeChecker): boolean {
  function test(node: ts.Node): boolean {
    const symbol = ts.isTypeReferenceNode(node)
      ? checker.getSymbolAtLocation(node.typeName)
      : undefined;
    const parameter = symbol?.declarations?.find(ts.isTypeParameterDeclaration);
    if (parameter && !ts.findAncestor(parameter, (each) => each === root)) return true;
    return node.forEachChild(test) ?? false;
  }
  return test(root);
}

const MAX_DEPTH = 5;

/**
 * Lays a type as it is declared over the type that it has where it is used. That tells what its
 * type parameters stand for, which the checker knows and does not say.
 */
export function bind(declared: ts.Type, actual: ts.Type, checker: ts.TypeChecker): Bindings {
  const bindings: Bindings = new Map();

  function pair(from: readonly ts.Type[] = [], to: readonly ts.Type[] = [], depth: number): void {
    from.forEach((type, index) => to[index] && match(type, to[index], depth + 1));
  }

  function match(from: ts.Type, to: ts.Type, depth: number): void {
    if (from === to || depth > MAX_DEPTH) return;
    if (from.aliasSymbol && from.aliasSymbol === to.aliasSymbol) {
      pair(from.aliasTypeArguments, to.aliasTypeArguments, depth);
    }
    const [written, used] = [listMembers(from), listMembers(to)];
    // An optional property adds `undefined`, which is no part of a named type.
    const isNamed = !from.isTypeParameter() && used.length === 1;
    if (!bindings.has(from) && !from.isUnion()) bindings.set(from, isNamed ? used : [to]);
    if (!from.isUnion() && (!to.isUnion() || used.length > 1)) return matchInside(from, to, depth);

    const left = used.filter((type) => !written.includes(type));
    const open = written.filter((type) => !used.includes(type));
    const [only] = open;
    if (only && open.length === 1 && left.length > 1) {
      // `T | null`, where `T` has become a union itself, perhaps one with a name.
      if (!bindings.has(only)) bindings.set(only, written.length === 1 ? [to] : left);
      return undefined;
    }
    for (const type of open) {
      const twin = open.length === 1 ? left[0] : left.find((each) => each.symbol === type.symbol);
      if (twin) match(type, twin, depth + 1);
    }
    return undefined;
  }

  function matchInside(from: ts.Type, to: ts.Type, depth: number): void {
    if (isReference(from) && isReference(to) && from.target === to.target) {
      pair(checker.getTypeArguments(from), checker.getTypeArguments(to), depth);
    } else if (from.isIntersection() && to.isIntersection()) pair(from.types, to.types, depth);
    else if (from.flags & ts.TypeFlags.Object && from.symbol === to.symbol && !from.aliasSymbol) {
      pair(listInnerTypes(from), listInnerTypes(to), depth);
    }
  }

  function listInnerTypes(type: ts.Type): ts.Type[] {
    const [signature] = type.getCallSignatures();
    const symbols = signature?.parameters ?? type.getProperties();
    const types = symbols.map((symbol) => checker.getTypeOfSymbol(symbol));
    return signature ? [...types, signature.getReturnType()] : types;
  }

  match(declared, actual, 0);
  return bindings;
}

export function isSimple({ flags }: ts.Type): boolean {
  const { Literal, String, Number, Null, Undefined, EnumLiteral } = ts.TypeFlags;
  return Boolean(flags & (Literal | String | Number | Null | Undefined)) && !(flags & EnumLiteral);
}
