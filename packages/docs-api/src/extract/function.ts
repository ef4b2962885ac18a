import ts from 'typescript';
import { readParameterDefaults, type Defaults } from '../code/defaults.js';
import { printValue } from '../code/values.js';
import { toComment } from '../comments/comment.js';
import { findComment, findNamedTag, PARAMETER_TAG } from '../comments/find-comment.js';
import { readJsDoc } from '../comments/jsdoc.js';
import { writeLinks } from '../comments/links.js';
import type { Row, Section } from '../model.js';
import { printResult } from '../print/objects.js';
import { concat, toParts, union } from '../print/printed.js';
import { createScope } from '../print/printers.js';
import { printCall } from '../print/row-type.js';
import { printWritten } from '../print/written.js';
import type { PageContext } from '../context.js';
import { listVariants } from '../program/variants.js';
import { listProperties, toTable } from './properties.js';
import { toRow, toTypeRow } from './rows.js';

/** A larger object that has a name is linked, and not spread out under each function that takes it. */
const MAX_FIELDS = 30;

/** The properties of an object that the library declares. */
function listFields(types: ts.Type[], context: PageContext, defaults?: Defaults): Row[] {
  const members = types.flatMap((type) => {
    const defined = context.checker.getNonNullableType(type);
    return defined.isUnion() ? defined.types : defined;
  });
  const variants = [...new Set(members)].map((type) => listVariants(type, context.checker));
  const isHook = context.page.kind === 'hook';
  const isInstance = members.some((type) => type.getSymbol()?.declarations?.some(ts.isClassLike));
  // Of `string | Options`, the fields would be true of only one.
  const isLinked =
    !defaults?.size &&
    members.some((type) => {
      const symbol = type.aliasSymbol ?? type.getSymbol();
      return symbol && context.findPage(symbol.name, symbol);
    });
  if (!isHook && (isInstance || isLinked || variants.some(({ length }) => length === 0))) return [];
  const own = listProperties(variants.flat(), context).filter(({ declarations }) =>
    declarations.some(context.isOwn),
  );
  return !isHook && own.length > MAX_FIELDS
    ? []
    : toTable(own, variants.flat(), context, defaults).rows;
}

function getName(symbol: ts.Symbol): string {
  const node = symbol.declarations?.find(ts.isParameter);
  return node && !ts.isIdentifier(node.name) ? 'options' : symbol.name;
}

/** Over all overloads: a parameter is required if each of them requires it. */
export function describeParameters(
  signatures: readonly ts.Signature[],
  context: PageContext,
  code?: ts.SignatureDeclaration,
): Section {
  const { checker, reader } = context;
  // Of several overloads, the last is by custom the most general.
  const all = signatures
    .toReversed()
    .flatMap(({ parameters }) => parameters.map((symbol, index) => ({ symbol, index })));
  const keyed = all.map((each) => {
    const name = getName(each.symbol);
    const isTaken = all.some(
      (other) =>
        other.index < each.index &&
        getName(other.symbol) === name &&
        name === 'options' &&
        signatures.length === 1,
    );
    return { ...each, name: isTaken ? `${name}${each.index + 1}` : name };
  });
  const rows = [...new Set(keyed.map(({ name }) => name))].flatMap((name) => {
    const uses = keyed.filter((each) => each.name === name);
    const symbols = uses.map(({ symbol }) => symbol).reverse();
    const nodes = symbols.flatMap((symbol) => symbol.declarations?.find(ts.isParameter) ?? []);
    const [index = -1, otherIndex] = new Set(uses.map((each) => each.index));
    const written =
      otherIndex === undefined
        ? code?.parameters.filter((each) => each.name.getText() !== 'this')[index]
        : undefined;
    const isOptional =
      uses.length < signatures.length ||
      nodes.some((node) => checker.isOptionalParameter(node) || node.dotDotDotToken);
    const codeDefault =
      isOptional && written?.initializer ? printValue(written.initializer, reader) : undefined;
    const row = toRow({ name, symbols, declarations: [] }, context, { codeDefault });
    if (!row) return [];

    const types = symbols.map((symbol) => checker.getTypeOfSymbol(symbol));
    const fields = listFields(types, context, written && readParameterDefaults(written, reader));
    const findText = (key: string) => {
      const [node] = nodes;
      const text = node && findNamedTag(findComment(node.parent), key, PARAMETER_TAG)?.text;
      return text ? toComment(writeLinks(text, context, node), context) : undefined;
    };
    return [
      {
        ...row,
        description: row.description ?? findText(name),
        ...(!isOptional && { required: true }),
      },
      ...fields.map((field) => {
        const key = `${name}.${field.name}`;
        return { ...field, name: key, description: field.description ?? findText(key) };
      }),
    ];
  });
  return { kind: 'parameters', rows };
}

function describeResult(
  signatures: readonly ts.Signature[],
  returns: string | undefined,
  context: PageContext,
): Section {
  const types = signatures.map((each) => each.getReturnType());
  if (types.every(({ flags }) => flags & ts.TypeFlags.Void)) return { kind: 'returns', rows: [] };
  const fields = listFields(types, context).map((row) => ({ ...row, required: undefined }));
  const parts = toParts(
    union(
      signatures.flatMap((each) => printResult(each, createScope(context, fields.length === 0))),
    ),
  );
  // An object with no name and no comment is all said by its fields.
  const isSaid =
    fields.length > 0 &&
    !returns &&
    types.every((type) => !type.isUnion()) &&
    parts[0]?.text.startsWith('{');
  const isClash = fields.some(({ name }) => name === 'result');
  return {
    kind: 'returns',
    rows: [
      ...(isSaid || isClash ? [] : [toTypeRow('result', parts, context, { text: returns })]),
      ...fields,
    ],
  };
}

/** Those that have a comment or a constraint. The signature names the rest. */
export function describeTypeParameters(
  nodes: readonly ts.TypeParameterDeclaration[] | undefined,
  context: PageContext,
): Section {
  const rows = (nodes ?? []).flatMap((node) => {
    const { text } = readJsDoc([node], context);
    if (!text && !node.constraint) return [];
    const constraint =
      node.constraint && toParts(printWritten(node.constraint, createScope(context)));
    return toTypeRow(node.name.text, constraint ? concat('extends ', constraint) : [], context, {
      text,
    });
  });
  return { kind: 'typeParameters', rows };
}

export function describeOverloads(
  signatures: readonly ts.Signature[],
  name: string,
  context: PageContext,
): Section {
  const rows = (signatures.length > 1 ? signatures : []).map((each, index) => {
    const doc = readJsDoc(each.declaration && [each.declaration], context, true);
    return toTypeRow(String(index + 1), concat(name, printCall(each, context)), context, doc);
  });
  return { kind: 'overloads', rows };
}

/** The tables of anything that can be called. */
export function describeCall(
  signatures: readonly ts.Signature[],
  context: PageContext,
  code?: ts.SignatureDeclaration,
): Section[] {
  const { page } = context;
  const nodes = signatures.flatMap(({ declaration }) => declaration ?? []);
  const { returns } = readJsDoc(
    [...nodes.toReversed(), ...(page.exports[0].symbol.declarations ?? [])],
    context,
  );
  const generics = signatures
    .at(-1)
    ?.typeParameters?.flatMap(
      ({ symbol }) => symbol.declarations?.find(ts.isTypeParameterDeclaration) ?? [],
    );
  return [
    describeOverloads(signatures, page.kind === 'type' ? '' : page.name, context),
    describeTypeParameters(generics, context),
    describeParameters(signatures, context, code),
    describeResult(signatures, returns, context),
  ];
}
