import ts from 'typescript';
import { readParameterDefaults, type Defaults } from '../code/defaults.js';
import { printValue } from '../code/values.js';
import { toComment } from '../comments/comment.js';
import { findComment, findNamedTag, PARAMETER_TAG } from '../comments/find-comment.js';
import { writeLinks } from '../comments/links.js';
import type { PageContext } from '../context.js';
import type { Row, Section } from '../model.js';
import { nameParameter } from '../print/objects.js';
import { listVariants } from '../program/variants.js';
import { listProperties, toTable } from './properties.js';
import { toRow } from './rows.js';

/** A larger object that has a name is linked, and not spread out under each function that takes it. */
const MAX_FIELDS = 30;

/** The properties of an object that the library declares. */
export function listFields(types: ts.Type[], context: PageContext, defaults?: Defaults): Row[] {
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

/** Over all overloads: a parameter is required if each of them requires it. */
export function describeParameters(
  signatures: readonly ts.Signature[],
  context: PageContext,
  code?: ts.SignatureDeclaration,
): Section {
  const { checker, reader } = context;
  // Of several overloads, the last is by custom the most general.
  const keyed = signatures
    .toReversed()
    .flatMap((each) =>
      each.parameters.map((symbol, index) => ({ symbol, index, name: nameParameter(each, index) })),
    );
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
