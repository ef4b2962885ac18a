import ts from 'typescript';
import { toCode } from '../comments/comment.js';
import { readJsDoc } from '../comments/jsdoc.js';
import type { PageContext } from '../context.js';
import type { Row, Section } from '../model.js';
import { concat, toParts, toText } from '../print/printed.js';
import { createScope } from '../print/printers.js';
import { printWritten } from '../print/written.js';
import { listSignatures } from '../program/kinds.js';
import { listOrigins } from '../program/symbols.js';
import { toTypeRow } from './rows.js';

/** Anyone takes `T` and `TValue` for type parameters. `Value` could be the name of a type. */
const OBVIOUS = /^([A-Z]|T[A-Z]\w*)$/;

function listDeclared({ checker, page }: PageContext): readonly ts.TypeParameterDeclaration[] {
  const [{ symbol }] = page.exports;
  const declarations = listOrigins(symbol, checker).at(-1)?.declarations ?? [];
  const signatures = listSignatures(symbol, checker).flatMap(
    ({ declaration }) => declaration ?? [],
  );
  return [...declarations, ...signatures.toReversed()].flatMap((node) =>
    ts.getEffectiveTypeParameterDeclarations(node as ts.DeclarationWithTypeParameters),
  );
}

/** Those that have a comment, and those that a row names and a reader could not tell from a type. */
export function describeTypeParameters(sections: Section[], context: PageContext): Section {
  const nodes = listDeclared(context);
  const types =
    nodes.length > 0
      ? sections.flatMap(({ rows }) => rows).flatMap((row) => [row, ...(row.definitions ?? [])])
      : [];
  const words = new Set(types.flatMap(({ type }) => toText(type).split(/\W+/)));
  const print = (node: ts.TypeNode) =>
    toParts(printWritten(node, { ...createScope(context), isVerbatim: true }));

  const rows = new Map<string, Row>();
  for (const node of nodes) {
    const name = node.name.text;
    const { text } = readJsDoc([node], context);
    if (rows.has(name) || (!text && (OBVIOUS.test(name) || !words.has(name)))) continue;
    const constraint = node.constraint ? concat('extends ', print(node.constraint)) : [];
    rows.set(name, {
      ...toTypeRow(name, constraint, context, { text }),
      ...(node.default && { default: toCode(toText(print(node.default)), context) }),
    });
  }
  return { kind: 'typeParameters', rows: [...rows.values()] };
}
