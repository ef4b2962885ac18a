import ts from 'typescript';
import type { ApiExport, Row } from '../model.js';
import { printResultType, printSignatureText } from '../print/row-type.js';
import type { PageContext } from '../program/context.js';
import { listSignatures } from '../program/exports.js';
import { listVariants } from '../program/variants.js';
import { toComment } from './comment.js';
import { readDestructured } from './defaults.js';
import { readJsDoc } from './jsdoc.js';
import { listProperties, toRow, toRows } from './rows.js';

export function describeHook(context: PageContext): Pick<ApiExport, 'sections' | 'signature'> {
  const { checker, page } = context;
  const [{ symbol }] = page.exports;
  const signatures = listSignatures(symbol, checker);
  // Of several overloads, the last is by custom the most general.
  const signature = signatures.at(-1);
  if (!signature) return { sections: [] };

  const result = signature.getReturnType();
  const { returns } = readJsDoc(symbol, checker);
  const fields = listFields(result, context).map((row) => ({ ...row, required: undefined }));
  const whole: Row = {
    name: 'result',
    ...printResultType(signature, context),
    ...(returns && { description: toComment(returns, context) }),
  };
  const isVoid = result.flags & ts.TypeFlags.Void;
  return {
    signature: signatures
      .map((each) => `function ${page.name}${printSignatureText(each, context)};`)
      .join('\n'),
    sections: [
      {
        kind: 'parameters',
        rows: signature.parameters.flatMap((each) => describeParameter(each, context)),
      },
      { kind: 'returns', rows: fields.length > 0 || isVoid ? fields : [whole] },
    ],
  };
}

/** The properties of an object that the library declares. */
function listFields(type: ts.Type, context: PageContext, defaults?: Map<string, string>): Row[] {
  const variants = listVariants(type, context.checker);
  const own = listProperties(variants, context).filter(({ declarations }) =>
    declarations.some(context.isOwn),
  );
  return toRows(own, variants, context, defaults);
}

function describeParameter(symbol: ts.Symbol, context: PageContext): Row[] {
  const { checker } = context;
  const node = symbol.declarations?.find(ts.isParameter);
  const name = node && !ts.isIdentifier(node.name) ? 'options' : symbol.name;
  const row = toRow(
    { name, symbols: [symbol], declarations: [] },
    context,
    node?.initializer?.getText(),
  );
  if (!row) return [];
  const isOptional = node && (checker.isOptionalParameter(node) || node.dotDotDotToken);
  const fields = listFields(
    checker.getTypeOfSymbol(symbol),
    context,
    node && readDestructured(node),
  );
  return [
    {
      ...row,
      ...(fields.length > 0 && { definitions: undefined }),
      required: !isOptional || undefined,
    },
    ...fields.map((field) => ({ ...field, name: `${name}.${field.name}` })),
  ];
}
