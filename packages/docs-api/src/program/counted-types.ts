import ts from 'typescript';

const MAX_COUNT = 300;

/**
 * The written type of a property such as `step?: IntRange<1, 999>`. The checker counts to such a
 * number with tuples, which for that one takes seconds and 400 MB, so it is shown and not worked out.
 */
export function findCountedType({
  declarations = [],
}: ts.Symbol): ts.TypeReferenceNode | undefined {
  const [node] = declarations;
  const type = node && ts.isPropertySignature(node) ? node.type : undefined;
  if (!type || !ts.isTypeReferenceNode(type)) return undefined;
  const numbers = type.typeArguments?.map((each) =>
    ts.isLiteralTypeNode(each) ? Number(each.getText()) : NaN,
  );
  return numbers?.every(Number.isInteger) && Math.max(...numbers) > MAX_COUNT ? type : undefined;
}
