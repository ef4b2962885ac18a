import ts from 'typescript';
import { readJsDoc } from '../comments/jsdoc.js';
import type { PageContext } from '../context.js';
import type { Section } from '../model.js';
import { printResult } from '../print/objects.js';
import { concat, toParts, union } from '../print/printed.js';
import { createScope } from '../print/printers.js';
import { printCall } from '../print/row-type.js';
import { describeParameters, listFields } from './parameters.js';
import { toTypeRow } from './rows.js';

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
  return [
    describeOverloads(signatures, page.kind === 'type' ? '' : page.name, context),
    describeParameters(signatures, context, code),
    describeResult(signatures, returns, context),
  ];
}
