import ts from 'typescript';
import { findComment, hasTag } from '../comments/find-comment.js';
import { readTypeParameters } from './read-generic.js';
import { readOptional } from './read-union.js';
import type { Reader } from './reader.js';
import { present, UNREAD, type FunctionShape, type ShapeMember } from '../shape-model.js';

const HIDING = ['internal', 'private', 'hidden', 'ignore'];

export function readTags(
  symbol: ts.Symbol,
): Pick<ShapeMember, 'hidden' | 'deprecated' | 'default'> {
  const tags = (symbol.declarations ?? []).flatMap((node) => findComment(node)?.tags ?? []);
  const find = (...names: string[]) => tags.find(({ name }) => names.includes(name));
  // The tag of one overload is not about the others.
  const overloads = symbol.declarations?.filter((node) => ts.isFunctionLike(node)) ?? [];
  const isCurrent =
    overloads.length > 1 &&
    !overloads.every((node) => hasTag({ declarations: [node] }, /^deprecated$/));
  const value = find('default', 'defaultValue')?.text;
  return present({
    hidden: symbol.name.startsWith('__') || find(...HIDING) !== undefined,
    deprecated: find('deprecated') !== undefined && !isCurrent,
    default: value || undefined,
  });
}

export function readMember(symbol: ts.Symbol, type: ts.Type, reader: Reader): ShapeMember {
  const tags = readTags(symbol);
  const optional = Boolean(symbol.flags & ts.SymbolFlags.Optional);
  const modifiers = symbol.valueDeclaration
    ? ts.getCombinedModifierFlags(symbol.valueDeclaration)
    : 0;
  const isGetter = (symbol.flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
  return {
    name: symbol.name,
    type: tags.hidden ? UNREAD : optional ? readOptional(type, reader) : reader.child(type),
    ...present({
      optional,
      readonly: isGetter || Boolean(modifiers & ts.ModifierFlags.Readonly),
      abstract: Boolean(modifiers & ts.ModifierFlags.Abstract),
    }),
    ...tags,
  };
}

export function readSignature(signature: ts.Signature, reader: Reader): FunctionShape {
  return {
    kind: 'function',
    ...present({ typeParameters: readTypeParameters(signature.typeParameters, reader) }),
    parameters: signature.parameters.flatMap((symbol) => readArgument(symbol, reader)),
    result: reader.child(signature.getReturnType()),
  };
}

function readArgument(symbol: ts.Symbol, reader: Reader): ShapeMember[] {
  const { checker, child } = reader;
  const node = symbol.declarations?.find(ts.isParameter);
  const name = node && !ts.isIdentifier(node.name) ? 'options' : symbol.name;
  const type = checker.getTypeOfSymbol(symbol);
  if (!node?.dotDotDotToken) {
    return node && checker.isOptionalParameter(node)
      ? [{ name, type: readOptional(type, reader), optional: true }]
      : [{ name, type: child(type) }];
  }
  if (!checker.isTupleType(type)) {
    const item = checker.isArrayType(type) ? type.getNumberIndexType() : undefined;
    return [{ name, type: child(item ?? type), rest: true }];
  }
  // `...args: [a: A, b?: B]` is two parameters.
  const { elementFlags, labeledElementDeclarations } = (type as ts.TupleTypeReference).target;
  return elementFlags.map((flags, index) => {
    const item = checker.getTypeArguments(type as ts.TypeReference)[index] ?? checker.getAnyType();
    const optional = Boolean(flags & ts.ElementFlags.Optional);
    return {
      name: labeledElementDeclarations?.[index]?.name.getText() ?? `${name}${index}`,
      type: optional ? readOptional(item, reader) : child(item),
      ...present({ optional, rest: Boolean(flags & ts.ElementFlags.Variable) }),
    };
  });
}
