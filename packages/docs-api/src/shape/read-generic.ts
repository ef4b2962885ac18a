import ts from 'typescript';
import type { Reader } from './reader.js';
import { present, primitive, UNREAD, type Shape, type TypeParameter } from '../shape-model.js';

const { TypeFlags: Flags } = ts;

export function readTypeParameters(
  parameters: readonly ts.TypeParameter[] | undefined,
  { child }: Reader,
): TypeParameter[] {
  return (parameters ?? []).map((parameter) => {
    const [constraint, fallback] = [parameter.getConstraint(), parameter.getDefault()];
    return {
      name: parameter.symbol.name,
      type: constraint ? child(constraint) : primitive('unknown'),
      ...present({ fallback: fallback && child(fallback) }),
    };
  });
}

export function readParameter(type: ts.TypeParameter, { child, findExternal }: Reader): Shape {
  const node = type.getSymbol()?.declarations?.find(ts.isTypeParameterDeclaration);
  // The type of `this` has no declaration of its own.
  if (!node) return { kind: 'parameter', name: 'this', index: -1, level: 0 };
  // Inherited properties are read as they are declared, and then it stands for any type.
  if (findExternal(node)) return UNREAD;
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

export function readComputed(
  type: ts.Type,
  reader: Reader,
  hasConstraint = true,
): Shape | undefined {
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
      constraint: hasConstraint && constraint && constraint !== type && child(constraint),
    }),
  };
}

/**
 * The part of an intersection that waits for a type parameter. In `Own & Omit<Props<C>, keyof Own>`
 * the keys only repeat the object's own properties, and are left out, so that they can change.
 */
export function readOpenPart(type: ts.Type, properties: ts.Symbol[], reader: Reader): Shape {
  const own = new Set(properties.map(({ name }) => name));
  return reader.part({}, (inner) => {
    function child(operand: ts.Type): Shape {
      const members = operand.isUnion() ? operand.types : [operand];
      const keys = members.flatMap((each) => (each.isStringLiteral() ? each.value : []));
      if (keys.length < members.length && !(operand.flags & Flags.Never))
        return inner.child(operand);
      const others = keys.filter((key) => !own.has(key)).sort();
      return {
        kind: 'computed',
        operator: others.map((key) => `'${key}'`).join(' | '),
        operands: [],
      };
    }
    return readComputed(type, { ...inner, child }, false) ?? inner.child(type);
  });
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
