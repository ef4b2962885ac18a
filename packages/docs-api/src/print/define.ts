import ts from 'typescript';
import type { LibraryContext } from '../context.js';
import { listOrigins } from '../program/symbols.js';
import { printDefinition } from './names.js';
import { ELLIPSIS, toParts, toText, type Mention, type Parts } from './printed.js';
import { createScope } from './printers.js';
import { printResolved } from './resolved.js';
import { printWritten } from './written.js';

/** In characters, for all of a row's definitions. What is longer is no help in a row. */
export const MAX_LENGTH = 220;
const MAX_PROPERTIES = 8;

function isLong(type: ts.Type, checker: ts.TypeChecker): boolean {
  if (!(type.flags & ts.TypeFlags.Object) || checker.isArrayLikeType(type)) return false;
  return type.getProperties().length > (type.getCallSignatures().length > 0 ? 0 : MAX_PROPERTIES);
}

/** A conditional or mapped type that still waits for its arguments can only be shown as written. */
function findWaiting({ symbol, actual }: Mention): ts.TypeAliasDeclaration | undefined {
  const alias = symbol.declarations?.find(ts.isTypeAliasDeclaration);
  const isMapped = alias && ts.isMappedTypeNode(alias.type);
  const isWaiting = ({ aliasSymbol, flags, aliasTypeArguments }: ts.Type) =>
    aliasSymbol === symbol &&
    (flags & ts.TypeFlags.Instantiable || (isMapped && aliasTypeArguments?.[0]?.isTypeParameter()));
  return actual.some(isWaiting) ? alias : undefined;
}

function print(mention: Mention, context: LibraryContext): Parts | undefined {
  const {
    symbol,
    actual: [type, other],
    label,
  } = mention;
  const { Class, Enum, EnumMember } = ts.SymbolFlags;
  if (symbol.flags & (Class | Enum | EnumMember)) return undefined;
  const waiting = findWaiting(mention);
  const scope = createScope(context);
  if (!waiting && type && !other && isLong(type, context.checker)) {
    // `ValidDate`, which works out to `Dayjs`, is said in a word.
    const isNamed =
      type.isClassOrInterface() && !listOrigins(symbol, context.checker).includes(type.symbol);
    return isNamed && !mention.isValue ? toParts(printResolved(type, scope)) : undefined;
  }
  const parts = toParts(
    waiting
      ? printWritten(waiting.type, { ...scope, isVerbatim: true })
      : printDefinition(mention, scope),
  );
  const text = toText(parts);
  return text && text !== label && text.length <= MAX_LENGTH && !text.includes(ELLIPSIS)
    ? parts
    : undefined;
}

const known = new WeakMap<ts.Symbol, Map<ts.Type, Parts | undefined>>();

/** What a name stands for, if that is short. */
export function define(
  mention: Mention,
  context: LibraryContext,
): { name: string; parts: Parts } | undefined {
  const {
    symbol,
    actual: [type, other],
    label,
  } = mention;
  const cache = known.get(symbol) ?? new Map<ts.Type, Parts | undefined>();
  const parts = type && !other && cache.has(type) ? cache.get(type) : print(mention, context);
  if (type && !other) known.set(symbol, cache.set(type, parts));
  const parameters = parts && findWaiting(mention)?.typeParameters?.map(({ name }) => name.text);
  return (
    parts && {
      name: parameters ? `${label.replace(/<.*/, '')}<${parameters.join(', ')}>` : label,
      parts,
    }
  );
}
