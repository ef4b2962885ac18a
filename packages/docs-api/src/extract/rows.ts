import type { Plan } from '@vitrine/docs-core';
import ts from 'typescript';
import type { Row } from '../model.js';
import { printRowType } from '../print/row-type.js';
import { listMembers } from '../program/bindings.js';
import type { PageContext } from '../program/context.js';
import { packageOf } from '../program/packages.js';
import type { Variant } from '../program/variants.js';
import { toRowShape } from '../shape/row-shape.js';
import { toComment, toDefault } from './comment.js';
import { readVariantDefault } from './defaults.js';
import { readJsDoc } from './jsdoc.js';

/** A property, with its symbol in each form of its object that allows it. */
export interface Property {
  name: string;
  symbols: ts.Symbol[];
  declarations: ts.Declaration[];
}

export function listProperties(variants: Variant[], { checker }: PageContext): Property[] {
  const names = new Set(variants.flatMap((variant) => [...variant.keys()]));
  return [...names].flatMap((name) => {
    const symbols = [...new Set(variants.flatMap((variant) => variant.get(name) ?? []))].filter(
      (symbol) => listMembers(checker.getTypeOfSymbol(symbol)).length > 0,
    );
    const declarations = symbols.flatMap((symbol) => symbol.declarations ?? []);
    return symbols.length > 0 ? { name, symbols, declarations } : [];
  });
}

/** The rows of the properties that are not hidden: required ones first, then by name. */
export function toRows(
  properties: Property[],
  variants: Variant[],
  context: PageContext,
  defaults: Map<string, string> = new Map(),
): Row[] {
  return properties
    .flatMap((property) => {
      const row = toRow(property, context, defaults.get(property.name));
      return row ? { ...row, ...readRequirement(property.name, variants, context) } : [];
    })
    .sort((a, b) => Number(!a.required) - Number(!b.required) || byName.compare(a.name, b.name));
}

const byName = new Intl.Collator('en', { numeric: true });

export function toRow(
  { name, symbols, declarations }: Property,
  context: PageContext,
  codeDefault?: string,
): Row | undefined {
  const docs = symbols.map((symbol) =>
    readJsDoc(symbol, context.checker, !(symbol.flags & ts.SymbolFlags.Variable)),
  );
  if (docs.some(({ hidden }) => hidden)) return undefined;
  const text = docs.find((doc) => doc.text)?.text;
  const deprecated = docs.every((doc) => doc.deprecated !== undefined)
    ? docs[0]?.deprecated
    : undefined;
  const value =
    docs.find((doc) => doc.default)?.default ??
    codeDefault ??
    symbols.map(readVariantDefault).find(Boolean) ??
    readElementDefault(symbols, context);
  return {
    name,
    ...printRowType(symbols, context),
    shape: toRowShape(symbols, context.checker),
    ...(value && value !== 'undefined' && { default: toDefault(value, context) }),
    ...(deprecated !== undefined && { deprecated: toComment(deprecated, context) }),
    ...(text && { description: toComment(text, context) }),
    plan: readPlan(declarations, context),
  };
}

/** A polymorphic `as?: C`, where `C extends ElementType = 'button'`. */
function readElementDefault(symbols: ts.Symbol[], { checker }: PageContext): string | undefined {
  const [type] = symbols.flatMap((symbol) => listMembers(checker.getTypeOfSymbol(symbol)));
  const fallback = type?.isTypeParameter() ? type.getDefault() : undefined;
  return fallback?.isStringLiteral() ? `'${fallback.value}'` : undefined;
}

const RANKS: (Plan | undefined)[] = [undefined, 'pro', 'premium'];

/** The lowest plan that has the row, when the page's own is not enough. */
function readPlan(declarations: ts.Node[], { config, page }: PageContext): Plan | undefined {
  const ranks = declarations.map((node) => RANKS.indexOf(config.plans?.[packageOf(node) ?? '']));
  const rank = Math.min(...ranks);
  return rank > RANKS.indexOf(page.plan) ? RANKS[rank] : undefined;
}

function readRequirement(
  name: string,
  variants: Variant[],
  { checker }: PageContext,
): Pick<Row, 'required' | 'requiredWhen'> {
  const requiring = variants.filter((variant) => {
    const symbol = variant.get(name);
    return symbol && !(symbol.flags & ts.SymbolFlags.Optional);
  });
  if (requiring.length === variants.length) return { required: true };

  /** The literals that a property has in some variants. Nothing, when it may be anything else. */
  function listValues(key: string, among: Variant[]): string[] | undefined {
    const types = among.flatMap((variant) => {
      const symbol = variant.get(key);
      return symbol ? listMembers(checker.getTypeOfSymbol(symbol)) : [];
    });
    if (!types.every(({ flags }) => flags & ts.TypeFlags.Literal)) return undefined;
    return [...new Set(types.map((type) => checker.typeToString(type).replaceAll('"', "'")))];
  }
  const others = variants.filter((variant) => !requiring.includes(variant));
  for (const key of requiring[0]?.keys() ?? []) {
    const values = key === name ? undefined : listValues(key, requiring);
    if (values?.length && listValues(key, others)?.every((value) => !values.includes(value))) {
      return { requiredWhen: `${key}: ${values.join(' | ')}` };
    }
  }
  return {};
}
