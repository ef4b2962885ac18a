import ts from 'typescript';
import { findComment, hasTag, HIDING_TAG } from '../comments/find-comment.js';
import { toDefaultValue } from './default-value.js';
import { readTypeParameters } from './read-generic.js';
import { readOptional } from './read-union.js';
import type { Reader } from './reader.js';
import {
  present,
  UNREAD,
  type FunctionShape,
  type Shape,
  type ShapeMember,
} from '../shape-model.js';

export function readTags({
  name,
  declarations = [],
}: ts.Symbol): Pick<ShapeMember, 'hidden' | 'deprecated' | 'default'> {
  const tags = declarations.flatMap((node) => findComment(node)?.tags ?? []);
  const isDeprecated = (node: ts.Node) => hasTag({ declarations: [node] }, /^deprecated$/);
  // The tag of one overload is not about the others.
  const overloads = declarations.filter((node) => ts.isFunctionLike(node) && !ts.isAccessor(node));
  const deprecated = overloads[1] ? overloads.every(isDeprecated) : declarations.some(isDeprecated);
  return present({
    // What is deprecated was public, and is hidden only so that nobody new takes it up.
    hidden: !deprecated && (name.startsWith('__') || tags.some((tag) => HIDING_TAG.test(tag.name))),
    deprecated,
    default: toDefaultValue(tags.find((tag) => /^default(Value)?$/.test(tag.name))?.text ?? ''),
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
    result: readResult(signature, reader),
  };
}

/** That of a type guard is computed from the type that it narrows to. */
function readResult(signature: ts.Signature, { checker, child, part }: Reader): Shape {
  const result = signature.getReturnType();
  const narrowed = checker.getTypePredicateOfSignature(signature)?.type;
  if (!narrowed) return child(result);
  return part({}, (inner) => ({
    kind: 'computed',
    operator: 'is',
    operands: [inner.child(narrowed)],
    constraint: inner.child(result),
  }));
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
