import type { ApiTypePart } from '@vitrine/docs-core';
import ts from 'typescript';
import { toHref } from '../comments/links.js';
import type { Definition } from '../model.js';
import type { PageContext, PlannedPage } from '../context.js';
import { isBuiltIn, packageOf } from '../program/packages.js';
import { listVariants } from '../program/variants.js';
import { printDefinition } from './names.js';
import { findPlatformLink } from './platform-links.js';
import { ELLIPSIS, toParts, toText, type Mention, type Parts } from './printed.js';
import { createScope } from './printers.js';

const MAX_DEFINITIONS = 3;
/** In characters, for all of a row's definitions. What is longer is no help in a row. */
const MAX_LENGTH = 220;
const MAX_PROPERTIES = 8;
/** Another library's type gets a page here only if it is no larger. */
export const MAX_FOREIGN_PROPERTIES = 30;

const defined = new WeakMap<ts.Symbol, Map<ts.Type | undefined, Parts | undefined>>();

/** What a name stands for, if that is short. */
function define({ symbol, actual, label }: Mention, context: PageContext): Parts | undefined {
  const cache = defined.get(symbol) ?? new Map<ts.Type | undefined, Parts | undefined>();
  const key = actual.length === 1 ? actual[0] : undefined;
  if (key && cache.has(key)) return cache.get(key);
  const { Class, Enum, EnumMember } = ts.SymbolFlags;
  const isLarge = (type: ts.Type) => {
    const isObject = type.flags & ts.TypeFlags.Object && !context.checker.isArrayLikeType(type);
    return isObject && type.getProperties().length > MAX_PROPERTIES;
  };
  const isHopeless = symbol.flags & (Class | Enum | EnumMember) || (key && isLarge(key));
  const parts = isHopeless
    ? []
    : toParts(printDefinition({ symbol, actual }, createScope(context)));
  const text = toText(parts);
  const isUseful = text && text !== label && text.length <= MAX_LENGTH && !text.includes(ELLIPSIS);
  defined.set(symbol, cache.set(key, isUseful ? parts : undefined));
  return cache.get(key);
}

/** A member of an enum is documented with the enum. */
function getDocumented(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  const node = symbol.valueDeclaration;
  return (node && ts.isEnumMember(node) && checker.getSymbolAtLocation(node.parent.name)) || symbol;
}

export interface Explainer {
  /** Gives each name in a type a link, or a place among the definitions. */
  explain(parts: Parts): ApiTypePart[];
  definitions: Definition[];
}

/** One for each row, so that a name is explained once in it. */
export function createExplainer(context: PageContext): Explainer {
  const { checker, config, page } = context;
  const definitions: Definition[] = [];
  const explained = new Set<string>();
  let room = MAX_LENGTH;

  function tryDefining(mention: Mention): boolean {
    if (explained.has(mention.label)) return true;
    const parts = explained.size < MAX_DEFINITIONS ? define(mention, context) : undefined;
    if (!parts || toText(parts).length > room) return false;
    room -= toText(parts).length;
    explained.add(mention.label);
    const definition: Definition = { name: mention.label, type: [] };
    definitions.push(definition);
    definition.type = explain(parts);
    return true;
  }

  function isWorthAPage({ symbol, isValue }: Mention): boolean {
    if (symbol.declarations?.some(context.isOwn)) return true;
    // One step into another library is enough: its types lead on to all the rest of it.
    if (page.isRelated || isValue || isBuiltIn(symbol.declarations?.[0])) return false;
    const variants = listVariants(checker.getDeclaredTypeOfSymbol(symbol), checker);
    return variants.every(({ size }) => size <= MAX_FOREIGN_PROPERTIES);
  }

  /** A reader knows `GridApiCommunity` by the name under which it is exported. */
  function toPublicName(text: string, { kind, exports: [{ name }] }: PlannedPage): string {
    const isType = kind === 'interface' || kind === 'type';
    return isType && !context.reader.isPublic(text) && !name.includes('.') ? name : text;
  }

  function explainName(text: string, mention: Mention): ApiTypePart {
    const symbol = getDocumented(mention.symbol, checker);
    const [declaration] = symbol.declarations ?? [];
    const origin = declaration && packageOf(declaration);
    const target = context.findPage(text, symbol);
    if (target) {
      if (target.kind === 'type' && target !== page) tryDefining(mention);
      return { text: toPublicName(text, target), href: toHref(target) };
    }
    const given = new Map(Object.entries(config.typeLinks ?? {}));
    const href = given.get(symbol.name) ?? given.get(origin ?? '') ?? findPlatformLink(symbol);
    if (href) return { text, href };

    const part: ApiTypePart = { text };
    if (tryDefining(mention)) return part;
    if (isWorthAPage(mention)) part.text = toPublicName(text, context.relate(symbol, part));
    else if (!definitions.some(({ name }) => name === text)) {
      definitions.push({ name: text, type: [], package: origin });
    }
    return part;
  }

  function explain(parts: Parts): ApiTypePart[] {
    const result: ApiTypePart[] = [];
    for (const { text, mention } of parts) {
      const part = mention ? explainName(text, mention) : { text };
      const last = result.at(-1);
      if (last && !('href' in last) && !('href' in part)) last.text += text;
      else result.push(part);
    }
    return result;
  }

  return { explain, definitions };
}
