import ts from 'typescript';
import { bind, isGeneric, isSimple, listMembers } from '../program/bindings.js';
import { findSymbol } from '../program/symbols.js';
import { quote } from '../quote.js';
import { printName, printTypeOf } from './names.js';
import {
  arrayOf,
  atom,
  concat,
  ELLIPSIS,
  intersection,
  join,
  prefixed,
  toParts,
  union,
  type Parts,
  type Printed,
} from './printed.js';
import { printResolved, printStructure } from './resolved.js';
import { deeper, MAX_DEPTH, type Scope } from './scope.js';

/**
 * A type as its author wrote it, where that is true of it. Written text alone leaks type parameters,
 * and the checker's text alone loses names and can run to pages.
 */
export function printDeclared(nodes: ts.TypeNode[], actual: ts.Type, scope: Scope): Printed {
  const { checker, depth } = scope;
  if (depth > MAX_DEPTH) return atom(ELLIPSIS);
  const members = listMembers(actual);
  const same = nodes.find((node) => {
    const written = checker.getTypeFromTypeNode(node);
    // A name that leads nowhere is `any` to the checker, and still tells the reader something.
    if (written.flags & actual.flags & ts.TypeFlags.Any) return true;
    const declared = listMembers(written);
    return declared.length === members.length && declared.every((type) => members.includes(type));
  });
  if (same) return printWritten(same, { ...scope, bindings: new Map() });

  // Several declarations meet in an intersection, and a mapped type may have changed a plain one.
  const node = nodes.find((each) =>
    isGeneric(each, checker)
      ? nodes.length === 1
      : isEquivalent(checker.getTypeFromTypeNode(each), actual, checker),
  );
  if (!node) return printResolved(actual, scope);
  if (!isGeneric(node, checker)) return printWritten(node, { ...scope, bindings: new Map() });
  const bindings = bind(checker.getTypeFromTypeNode(node), actual, checker);
  // In `Extra & Base`, an `Extra` that has become `{}` leaves no trace to bind.
  const isLost = (each: ts.TypeNode) => {
    const type = checker.getTypeFromTypeNode(each);
    const isKept = members.some((member) => member.isIntersection() && member.types.includes(type));
    return type.isTypeParameter() && !bindings.has(type) && !isKept;
  };
  if (ts.isIntersectionTypeNode(node) && node.types.some(isLost))
    return printResolved(actual, scope);
  return printWritten(node, { ...scope, bindings });
}

function isEquivalent(a: ts.Type, b: ts.Type, checker: ts.TypeChecker): boolean {
  const fits = (from: ts.Type, to: ts.Type) =>
    listMembers(from).every((member) => checker.isTypeAssignableTo(member, to));
  return !((a.flags | b.flags) & ts.TypeFlags.Any) && fits(a, b) && fits(b, a);
}

export function printSymbolType(symbol: ts.Symbol, scope: Scope): Printed {
  const nodes = (symbol.declarations ?? []).flatMap((node) =>
    ts.isFunctionLike(node) ? [] : ((node as { type?: ts.TypeNode }).type ?? []),
  );
  return printDeclared([...new Set(nodes)], scope.checker.getTypeOfSymbol(symbol), deeper(scope));
}

export function printWritten(node: ts.TypeNode, scope: Scope): Printed {
  const print = (child: ts.TypeNode): Printed => printWritten(child, scope);
  if (ts.isParenthesizedTypeNode(node)) return print(node.type);
  if (ts.isUnionTypeNode(node)) return union(node.types.flatMap(print));
  if (ts.isIntersectionTypeNode(node)) return intersection(node.types.map(print));
  if (ts.isArrayTypeNode(node)) return arrayOf(print(node.elementType));
  if (ts.isTupleTypeNode(node))
    return atom(
      '[',
      join(
        node.elements.map((each) => toParts(print(each))),
        ', ',
      ),
      ']',
    );
  if (ts.isRestTypeNode(node)) return atom('...', toParts(print(node.type)));
  if (ts.isOptionalTypeNode(node)) return atom(toParts(print(node.type)), '?');
  if (ts.isNamedTupleMember(node)) {
    const label = concat(
      node.dotDotDotToken ? '...' : '',
      node.name.text,
      node.questionToken ? '?' : '',
    );
    return atom(label, ': ', toParts(print(node.type)));
  }
  if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.ReadonlyKeyword) {
    return prefixed('readonly', print(node.type));
  }
  if (ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal))
    return atom(quote(node.literal.text));
  if (ts.isTypeReferenceNode(node)) return printReference(node, node.typeName, scope);
  if (ts.isExpressionWithTypeArguments(node)) return printReference(node, node.expression, scope);
  if (ts.isImportTypeNode(node) && node.qualifier && !node.isTypeOf)
    return printReference(node, node.qualifier, scope);
  return scope.isVerbatim ? printVerbatim(node, scope) : printComputed(node, scope);
}

/** A conditional, mapped or other type token by token, on one line, with its names linked. */
function printVerbatim(root: ts.TypeNode, scope: Scope): Printed {
  function print(node: ts.Node): Parts {
    if (node !== root && ts.isTypeNode(node) && !ts.isTemplateLiteralTypeSpan(node)) {
      const parts = toParts(printWritten(node, scope));
      return ts.isParenthesizedTypeNode(node) ? concat('(', parts, ')') : parts;
    }
    const children = node
      .getChildren()
      .filter((child) => !ts.isJSDoc(child) && child.getWidth() > 0);
    if (children.length === 0) return concat(node.getText());
    const hasGap = (child: ts.Node, index: number) => index > 0 && child.pos < child.getStart();
    return concat(
      ...children.flatMap((child, index) => [hasGap(child, index) ? ' ' : '', print(child)]),
    );
  }
  const isLoose = ts.isConditionalTypeNode(root) || ts.isFunctionTypeNode(root);
  return [{ parts: print(root), ...(isLoose && { loose: 'function' }) }];
}

function getActual(node: ts.TypeNode, { checker, bindings }: Scope): ts.Type[] {
  const type = checker.getTypeFromTypeNode(node);
  return bindings.get(type) ?? [type];
}

function printComputed(node: ts.TypeNode, scope: Scope): Printed {
  const { checker } = scope;
  const actual = getActual(node, scope);
  const [type] = actual;
  if (type && ts.isIndexedAccessTypeNode(node) && actual.length === 1) {
    // `Props['size']` reads as that property does.
    const key = checker.getTypeFromTypeNode(node.indexType);
    const owner = checker.getTypeFromTypeNode(node.objectType);
    const declaration = key.isStringLiteral() && owner.getProperty(key.value)?.valueDeclaration;
    if (declaration && ts.isPropertySignature(declaration) && declaration.type) {
      return printDeclared([declaration.type], type, deeper(scope));
    }
  }
  // `typeof Root` is a better name than all that a styled component is.
  if (ts.isTypeQueryNode(node) && !actual.flatMap(listMembers).every(isSimple)) {
    const symbol = findSymbol(node.exprName, checker);
    const isPrototype = symbol && symbol.flags & ts.SymbolFlags.Prototype;
    // A member of a mapped type, such as `Primitive.div`, is declared nowhere. Its owner is.
    const owner =
      ts.isQualifiedName(node.exprName) && !symbol?.declarations?.length
        ? findSymbol(node.exprName.left, checker)
        : symbol;
    if (!isPrototype) return printTypeOf(node.exprName.getText(), owner, actual);
  }
  if (ts.isTypeOperatorNode(node) && actual.flatMap(listMembers).length > 12) {
    return prefixed('keyof', printWritten(node.type, scope));
  }
  // In the body of an alias, the type has the alias's own name.
  const isOwnName = (each: ts.Type) =>
    each.aliasSymbol?.declarations?.some((one) => one === node.parent);
  return union(
    actual.flatMap((each) => (isOwnName(each) ? printStructure : printResolved)(each, scope)),
  );
}

function printReference(node: ts.NodeWithTypeArguments, name: ts.Node, scope: Scope): Printed {
  const { checker } = scope;
  const symbol = findSymbol(name, checker);
  const actual = getActual(node, scope);
  if (symbol && symbol.flags & ts.SymbolFlags.TypeParameter) {
    if (scope.isVerbatim) return atom(symbol.name);
    // Left open with `any` or `never`, the parameter itself says more: its name, or its constraint.
    const isOpen = actual.some(({ flags }) => flags & (ts.TypeFlags.Any | ts.TypeFlags.Never));
    const types = isOpen ? [checker.getDeclaredTypeOfSymbol(symbol)] : actual;
    return union(types.flatMap((type) => printResolved(type, scope)));
  }
  const args = (node.typeArguments ?? []).map((argument) => ({
    types: getActual(argument, scope),
    print: (inner: Scope) => printWritten(argument, inner),
  }));
  return printName({ name: name.getText(), symbol, args, actual }, scope);
}
