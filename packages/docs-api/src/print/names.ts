import ts from 'typescript';
import { isSimple, listMembers } from '../program/bindings.js';
import { isBuiltIn, isFromReact } from '../program/packages.js';
import { getNamespace } from './platform-links.js';
import { atom, concat, join, prefixed, toParts, toText, union, type Printed } from './printed.js';
import { deeper, MAX_DEPTH, type Scope } from './scope.js';

export interface NamedType {
  name: string;
  /** Absent when the name leads nowhere, as with a package that is not installed. */
  symbol: ts.Symbol | undefined;
  args: { types: ts.Type[]; print(scope: Scope): Printed }[];
  /** What the whole reference stands for, as the members of a union. */
  actual: ts.Type[];
}

/** The longest union that is spelled out in place of its name, in characters. */
const SHORT_UNION = 90;
const MAX_MEMBERS_IN_ARGUMENT = 6;

export function printName(named: NamedType, scope: Scope): Printed {
  const { name, symbol, actual } = named;
  const [declaration] = symbol?.declarations ?? [];
  const members = actual.flatMap(listMembers);
  if (declaration && scope.depth < MAX_DEPTH && members.length > 0 && members.every(isSimple)) {
    const spelled = printDefinition(named, deeper(scope));
    if (toText(toParts(spelled)).length <= SHORT_UNION) return spelled;
  }

  const isBare = declaration && isFromReact(declaration) && !name.includes('.');
  const text = isBare ? `React.${getNamespace(declaration) === 'JSX' ? 'JSX.' : ''}${name}` : name;
  const args = listTellingArguments(named, scope).map(({ print }) =>
    toParts(print({ ...scope, isWhole: false }), MAX_MEMBERS_IN_ARGUMENT),
  );
  const suffix = args.length > 0 ? concat('<', join(args, ', '), '>') : [];
  const mention = symbol && declaration && { symbol, actual, label: text + toText(suffix) };
  return atom([{ text, mention }], suffix);
}

export function printTypeOf(
  text: string,
  symbol: ts.Symbol | undefined,
  actual: ts.Type[],
): Printed {
  const label = `typeof ${text}`;
  const mention = symbol?.declarations && { symbol, actual, label, isValue: true };
  return prefixed('typeof', atom([{ text, mention }]));
}

export function printDefinition(
  { symbol, actual }: Pick<NamedType, 'symbol' | 'actual'>,
  scope: Scope,
): Printed {
  const alias = symbol?.declarations?.find(ts.isTypeAliasDeclaration);
  const [type] = actual;
  // The body of a helper such as `Exclude` says less than its result.
  if (
    type &&
    actual.length === 1 &&
    alias &&
    (!alias.typeParameters || ts.isUnionTypeNode(alias.type))
  ) {
    return scope.print.declared([alias.type], type, scope);
  }
  return union(actual.flatMap((each) => scope.print.structure(each, scope)));
}

/** Without the last ones that say nothing: a default, `any`, or a type parameter passed along. */
function listTellingArguments(
  { symbol, args }: NamedType,
  { checker, declared, isVerbatim }: Scope,
): NamedType['args'] {
  const declaration = symbol?.declarations?.find(
    (node) => 'typeParameters' in node && node.typeParameters,
  );
  if (!declaration || isBuiltIn(declaration)) return args;
  const parameters = ts.getEffectiveTypeParameterDeclarations(
    declaration as ts.TypeAliasDeclaration,
  );
  const last = args.findLastIndex(({ types: [type, other] }, index) => {
    const fallback = parameters[index]?.default;
    if (!type || other || isVerbatim || declared?.includes(type)) return true;
    const isVague =
      type.flags & (ts.TypeFlags.TypeParameter | ts.TypeFlags.Any | ts.TypeFlags.Unknown);
    if (isVague) return !fallback && isFromReact(declaration);
    return !fallback || checker.getTypeFromTypeNode(fallback) !== type;
  });
  return args.slice(0, last + 1);
}
