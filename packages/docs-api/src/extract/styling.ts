import ts from 'typescript';
import { readAttributes } from '../code/attributes.js';
import { toDefault } from '../comments/comment.js';
import { readJsDoc } from '../comments/jsdoc.js';
import { parseNamed, splitType } from '../comments/tags.js';
import type { PageContext } from '../context.js';
import type { Row, Section } from '../model.js';
import { concat } from '../print/printed.js';
import { listMembers } from '../program/bindings.js';
import { isValue } from '../program/symbols.js';
import { quote } from '../quote.js';
import { toTypeRow } from './rows.js';

const KINDS = [
  { kind: 'dataAttributes', prefix: 'data-', tag: /^dataAttribute$/ },
  { kind: 'cssVariables', prefix: '--', tag: /^(cssVariable|cssprop|cssproperty)$/ },
] as const;

/** The strings in an enum or an object (Base UI), or in a type (Mantine). */
function listDeclared(symbol: ts.Symbol, context: PageContext): Row[] {
  const { checker } = context;
  const type = isValue(symbol)
    ? checker.getTypeOfSymbol(symbol)
    : checker.getDeclaredTypeOfSymbol(symbol);
  const toNames = (each: ts.Type) =>
    listMembers(each).flatMap((member) => (member.isStringLiteral() ? member.value : []));
  const own = toNames(type);
  if (own.length > 0) return own.map((name) => ({ name, type: [] }));
  return type.getProperties().flatMap((member) => {
    const { tags, text, deprecated, hidden } = readJsDoc(member.declarations, context);
    const [written] = splitType(tags.find(({ name }) => name === 'type')?.text ?? '');
    const names = /^(data-|--)/.test(member.name)
      ? [member.name]
      : toNames(checker.getTypeOfSymbol(member));
    const doc = { text, deprecated };
    return hidden ? [] : names.map((name) => toTypeRow(name, concat(written ?? ''), context, doc));
  });
}

/** A component's data attributes and CSS variables: those that it declares or, with none, that its code sets. */
export function describeStyling(code: ts.Node[], context: PageContext): Section[] {
  const { page, reader } = context;
  const { tags } = readJsDoc(page.exports[0].symbol.declarations, context);
  const declared = (page.styling ?? []).flatMap((symbol) => listDeclared(symbol, context));
  const set = [...readAttributes(code, reader)].map(([name, values = []]): Row => {
    const texts = values.every((value) => value === '') ? [] : values.map(quote);
    return { name, type: concat(texts.join(' | ')) };
  });
  return KINDS.map(({ kind, prefix, tag }) => {
    const tagged = tags
      .filter(({ name }) => tag.test(name))
      .map(({ text }) => parseNamed(text))
      .map(({ name, type = '', text, default: value }) => ({
        ...toTypeRow(name, concat(type), context, { text }),
        ...(value && { default: toDefault(value, context) }),
      }));
    const known = [...tagged, ...declared.filter(({ name }) => name.startsWith(prefix))];
    const rows = known.length > 0 ? known : set.filter(({ name }) => name.startsWith(prefix));
    return {
      kind,
      rows: rows.filter((row, index) => rows.findIndex(({ name }) => name === row.name) === index),
    };
  });
}
