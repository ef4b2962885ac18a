import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';
import { isJsx, skipWrappers } from '../../modules/syntax/top-level.js';
import { parseExpression, replace } from './print.js';

/** An arg as source text. With no key, `code` is a whole member of an object, such as `...shared`. */
export interface Arg {
  key?: string;
  code: string;
}

export type NamedArg = Required<Arg>;

/** The string that some code is, if JSX keeps it as it is with no escapes. */
function readPlainText(code: string, unsafe: RegExp): string | undefined {
  const node = skipWrappers(parseExpression(code));
  const isPlain =
    ts.isStringLiteralLike(node) &&
    !unsafe.test(node.text) &&
    !/&#?\w+;|[\p{C}\p{Zl}\p{Zp}]/u.test(node.text);
  return isPlain ? node.text : undefined;
}

export const isAttributeName = (key: string): boolean => /^[A-Za-z_$][\w$-]*$/.test(key);

export function toAttribute({ key, code }: NamedArg): string {
  if (code === 'true') return key;
  const text = readPlainText(code, /"/);
  return text === undefined ? `${key}={${code}}` : `${key}="${text}"`;
}

export function toChild(code: string): string {
  const node = skipWrappers(parseExpression(code));
  if (isJsx(node)) return node.getText();
  return readPlainText(code, /[{}<>]|^\s|\s$|\s\s|^$/) ?? `{${code}}`;
}

export function toObject(args: Arg[]): string {
  const members = args.map(({ key, code }) => {
    if (key === undefined || key === code) return code;
    return `${/^[A-Za-z_$][\w$]*$/.test(key) ? key : JSON.stringify(key)}: ${code}`;
  });
  return members.length === 0 ? '{}' : `{\n${members.join(',\n')}\n}`;
}

const isBlank = (child: ts.JsxChild) =>
  ts.isJsxText(child)
    ? child.containsOnlyTriviaWhiteSpaces
    : ts.isJsxExpression(child) && !child.expression;

/** Writes args in place of `{...args}`, with the same ones winning. With `keepsSpread`, that stays for the others. */
export function expandSpread(
  spread: ts.JsxSpreadAttribute,
  args: NamedArg[],
  keepsSpread: boolean,
): Edit[] {
  const { properties, parent: opening } = spread.parent;
  const element = ts.isJsxOpeningElement(opening) ? opening.parent : undefined;
  const after = properties.filter(({ pos }) => pos > spread.pos);
  const hasChildren = element?.children.some((child) => !isBlank(child));
  const taken = [...after.map(({ name }) => name?.getText()), hasChildren && 'children'];
  const winners = args.filter(({ key }) => !taken.includes(key));
  const given = winners.filter(({ code }) => code !== 'undefined');
  const children = after.some(ts.isJsxSpreadAttribute)
    ? undefined
    : given.find(({ key }) => key === 'children');

  const attributes = given.filter((arg) => arg !== children).map(toAttribute);
  const edits = [
    replace(spread, [...(keepsSpread ? [spread.getText()] : []), ...attributes].join(' ')),
    ...properties
      .filter(
        ({ pos, name }) => pos < spread.pos && winners.some(({ key }) => key === name?.getText()),
      )
      .map((loser) => replace(loser, '')),
  ];
  if (children) {
    const text = `>${toChild(children.code)}</${opening.tagName.getText()}>`;
    edits.push({ start: spread.parent.end, end: (element ?? opening).end, text });
  }
  return edits;
}
