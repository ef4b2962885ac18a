import type { ApiTypePart } from '@vitrine/docs-core';
import ts from 'typescript';
import { toHref } from '../comments/links.js';
import type { PageContext, PlannedPage } from '../context.js';
import type { Definition } from '../model.js';
import { isBuiltIn, packageOf } from '../program/packages.js';
import { listOrigins } from '../program/symbols.js';
import { listVariants } from '../program/variants.js';
import { define, MAX_LENGTH } from './define.js';
import { findPlatformLink } from './platform-links.js';
import { toText, type Mention, type Parts } from './printed.js';

const MAX_DEFINITIONS = 3;
/** Another library's type gets a page here only if it is no larger. */
export const MAX_FOREIGN_PROPERTIES = 30;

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
  const explained = new Map<string, ts.Symbol>();
  const given = new Map(Object.entries(config.typeLinks ?? {}));
  const renamed = new Map<string, string>();
  let room = MAX_LENGTH;

  function tryDefining(mention: Mention): boolean {
    const found = define(mention, context);
    if (!found) return false;
    const { name, parts } = found;
    // A namesake from another file cannot have a definition in the same row.
    if (explained.has(name)) return explained.get(name) === mention.symbol;
    if (explained.size === MAX_DEFINITIONS || toText(parts).length > room) return false;
    room -= toText(parts).length;
    explained.set(name, mention.symbol);
    const definition: Definition = { name, type: [] };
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
    if (!isType || context.reader.isPublic(text) || name.includes('.')) return text;
    renamed.set(text, name);
    return name;
  }

  function explainName(text: string, mention: Mention): ApiTypePart {
    const symbol = getDocumented(mention.symbol, checker);
    const [declaration] = symbol.declarations ?? [];
    const origin = declaration && packageOf(declaration);
    const target = context.findPage(text, symbol);
    if (target) {
      // The values of a union are worth having at hand. A generic type is defined once, on its page.
      const isUnion = mention.actual.some((type) => type.isUnion()) && !mention.label.includes('<');
      if (
        target.kind === 'type' &&
        target !== page &&
        isUnion &&
        listOrigins(symbol, checker).length === 1
      )
        tryDefining(mention);
      return { text: toPublicName(text, target), href: toHref(target) };
    }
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
    for (const { mention, ...plain } of parts) {
      const { text } = plain;
      const part = mention ? explainName(text, mention) : plain;
      const last = result.at(-1);
      if (last && !('href' in last) && !('href' in part)) last.text += text;
      else result.push(part);
    }
    for (const each of definitions) {
      each.name = each.name.replace(/(?<=<.*)[\w$]+/g, (word) => renamed.get(word) ?? word);
    }
    return result;
  }

  return { explain, definitions };
}
