import ts from 'typescript';
import type { Reader } from './reader.js';
import { present, primitive, type Shape, type TypeParameter } from '../shape-model.js';

const { TypeFlags: Flags } = ts;

export function readTypeParameters(
  parameters: readonly ts.TypeParameter[] | undefined,
  { child }: Reader,
): TypeParameter[] {
  return (parameters ?? []).map((parameter) => {
    const constraint = parameter.getConstraint();
    return {
      name: parameter.symbol.name,
      type: constraint ? child(constraint) : primitive('unknown'),
      ...present({ optional: parameter.getDefault() !== undefined }),
    };
  });
}

export function readParameter(type: ts.TypeParameter, { child }: Reader): Shape {
  const node = type.getSymbol()?.declarations?.find(ts.isTypeParameterDeclaration);
  // The type of `this` has no declaration of its own.
  if (!node) return { kind: 'parameter', name: 'this', index: -1, level: 0 };
  const listOf = (owner: ts.Node) => (owner as ts.SignatureDeclaration).typeParameters;
  let level = 0;
  for (let owner = node.parent.parent; owner; owner = owner.parent) level += listOf(owner) ? 1 : 0;
  const constraint = type.getConstraint();
  return {
    kind: 'parameter',
    name: node.name.text,
    index: listOf(node.parent)?.indexOf(node) ?? 0,
    level,
    ...present({ constraint: constraint && child(constraint) }),
  };
}

/** Whether a type waits for a type parameter before it can have properties. */
export function isOpen(type: ts.Type, checker: ts.TypeChecker): boolean {
  if (type.isUnionOrIntersection()) return type.types.some((each) => isOpen(each, checker));
  if (type.flags & (Flags.InstantiableNonPrimitive | Flags.Index)) return true;
  const node = type.getSymbol()?.declarations?.[0];
  return (
    node !== undefined &&
    ts.isMappedTypeNode(node) &&
    checker.getIndexInfosOfType(type).length + type.getProperties().length === 0 &&
    (type.aliasTypeArguments?.some((each) => isOpen(each, checker)) ?? true)
  );
}

export function readComputed(type: ts.Type, reader: Reader): Shape | undefined {
  const { checker, child, findExternal } = reader;
  const parts = listParts(type, checker);
  if (!parts) return undefined;
  const { aliasSymbol, aliasTypeArguments = [] } = type;
  const [operator, ...operands] =
    aliasSymbol && findExternal(aliasSymbol.declarations?.[0]) ? [aliasSymbol.name] : parts;
  const isText = type.flags & (Flags.TemplateLiteral | Flags.StringMapping);
  const constraint = isText ? checker.getStringType() : checker.getBaseConstraintOfType(type);
  return {
    kind: 'computed',
    operator,
    operands: [...operands, ...aliasTypeArguments].map(child),
    ...present({
      name: aliasSymbol?.name,
      constraint: constraint && constraint !== type && child(constraint),
    }),
  };
}

function listParts(type: ts.Type, checker: ts.TypeChecker): [string, ...ts.Type[]] | undefined {
  const written = (...nodes: (ts.TypeNode | undefined)[]) =>
    nodes.flatMap((node) => (node ? checker.getTypeFromTypeNode(node) : []));
  if (type.flags & Flags.Conditional) {
    const { checkType, extendsType, root } = type as ts.ConditionalType;
    return ['extends', checkType, extendsType, ...written(root.node.trueType, root.node.falseType)];
  }
  if (type.flags & Flags.IndexedAccess) {
    const { objectType, indexType } = type as ts.IndexedAccessType;
    return ['[]', objectType, indexType];
  }
  if (type.flags & Flags.TemplateLiteral) {
    const { texts, types } = type as ts.TemplateLiteralType;
    return [`\`${texts.join('${}')}\``, ...types];
  }
  if (type.isIndexType()) return ['keyof', type.type];
  if (type.flags & Flags.StringMapping) {
    return [type.symbol.name, (type as ts.StringMappingType).type];
  }
  if (type.flags & Flags.Substitution) return ['NoInfer', (type as ts.SubstitutionType).baseType];
  const node = type.getSymbol()?.declarations?.[0];
  if (!node || !ts.isMappedTypeNode(node) || !isOpen(type, checker)) return undefined;
  const operator = `in${node.questionToken?.getText() ?? ''}`;
  return [operator, ...written(node.typeParameter.constraint, node.nameType, node.type)];
}
