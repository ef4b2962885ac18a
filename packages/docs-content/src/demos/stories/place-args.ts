import ts from 'typescript';
import { applyEdits, type Edit } from '../../base/text-edits.js';
import { isJsx, listFreeNames, listSyntax, skipWrappers } from '../../modules/syntax/top-level.js';
import { readPrimitive } from './constants.js';
import { listNamesIn, parseExpression, print } from './print.js';
import { substitute } from './substitute.js';
import {
  expandSpread,
  isAttributeName,
  toAttribute,
  type Arg,
  type NamedArg,
} from './write-jsx.js';

/** A longer value would bury the element that it is a prop of. */
const MAX_LINES = 15;
/** How much may be written again when several elements take the same args. */
const MAX_REPEATED_CHARACTERS = 160;

export const hasFewLines = (code: string): boolean => code.split('\n').length <= MAX_LINES;

export const usesHooks = (code: string): boolean => /\buse([A-Z]\w*)?[(<]/.test(code);

/** The body of a function as a block. */
export function toBlock({ body }: ts.FunctionLikeDeclaration): string {
  if (!body) return '{}';
  return ts.isBlock(body) ? print(body) : `{\nreturn (${print(body)});\n}`;
}

export function listLocals(node: ts.Node): string[] {
  return listSyntax(node).flatMap((each) => {
    const declares =
      ts.isVariableDeclaration(each) ||
      ts.isBindingElement(each) ||
      ts.isParameter(each) ||
      ts.isFunctionDeclaration(each) ||
      ts.isClassDeclaration(each);
    return declares && each.name && ts.isIdentifier(each.name) ? each.name.text : [];
  });
}

/** Whether a function assigns to one of its parameters, as in `size ??= 'small'`. */
export function assignsParameter(render: ts.FunctionLikeDeclaration): boolean {
  const names = render.parameters.flatMap(listLocals);
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  return listSyntax(render).some((node) => {
    if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
      const isStep = node.operator === PlusPlusToken || node.operator === MinusMinusToken;
      return isStep && names.includes(node.operand.getText());
    }
    if (!ts.isBinaryExpression(node)) return false;
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment && names.includes(node.left.getText());
  });
}

export function findFreeName(wanted: string[], taken: string[]): string {
  let name = wanted.find((each) => !taken.includes(each)) ?? wanted.at(-1) ?? '';
  while (taken.includes(name)) name += '_';
  return name;
}

export interface PlacedArgs {
  body: string;
  /** The args that could not be written in place, and the name by which the body reads them. */
  kept?: { name: string; args: Arg[] };
}

/** Turns a render into the body of a component with no props. `declared` are the top-level names of its file. */
export function placeArgs(
  render: ts.FunctionLikeDeclaration,
  args: Arg[],
  declared: string[],
): PlacedArgs {
  const pattern = render.parameters[0]?.name;
  if (!pattern) return { body: toBlock(render) };
  const { body: block } = parseExpression(`() => ${toBlock(render)}`) as ts.ArrowFunction;
  const elements = ts.isObjectBindingPattern(pattern) ? [...pattern.elements] : [];
  const picks = elements.filter(({ dotDotDotToken }) => !dotDotDotToken);
  const rest = elements.length > 0 ? elements.find((each) => each.dotDotDotToken)?.name : pattern;
  const keyOf = ({ propertyName, name }: ts.BindingElement) =>
    (propertyName ?? name).getText().replace(/^["']|["']$/g, '');
  const free = listFreeNames(block);
  const readsOf = (name: ts.Node | undefined) =>
    free.filter(({ text }) => text === name?.getText());

  const locals = listLocals(render);
  const hasState = usesHooks(block.getText());
  const lastUnknown = args.findLastIndex(({ key }) => key === undefined);
  function fits({ code }: Arg): boolean {
    const node = skipWrappers(parseExpression(code));
    // A new object at each render would restart whatever depends on it.
    const isStable =
      readPrimitive(node) !== undefined ||
      ts.isIdentifier(node) ||
      ts.isFunctionLike(node) ||
      ts.isPropertyAccessExpression(node) ||
      isJsx(node);
    const isCaptured = listNamesIn(code).some((name) => locals.includes(name));
    return (isStable || !hasState) && !isCaptured && hasFewLines(code);
  }
  const movable = args.filter((arg, index): arg is NamedArg => index > lastUnknown && fits(arg));
  /** The code of an arg that can be written in place. */
  function codeOf(key: string, fallback = 'undefined'): string | undefined {
    const isMissing = lastUnknown === -1 && !args.some((arg) => arg.key === key);
    const code = isMissing ? 'undefined' : movable.find((arg) => arg.key === key)?.code;
    return code === 'undefined' ? fallback : code;
  }

  const edits: Edit[] = [];
  const prelude: string[] = [];
  const keptKeys = new Set<string | undefined>();
  const keep = (each: Arg[]) => each.forEach(({ key }) => keptKeys.add(key));
  // A default may name another of them, and the rest of an unknown spread has to lack them.
  const needsPattern =
    (rest && lastUnknown !== -1) ||
    picks.some(
      ({ initializer }) =>
        initializer && listNamesIn(initializer.getText()).some((name) => locals.includes(name)),
    );
  const keptPicks = picks.filter((pick) => {
    const reads = readsOf(pick.name);
    const isPlain = !needsPattern && ts.isIdentifier(pick.name) && !/^\[/.test(keyOf(pick));
    if (isPlain && reads.length === 0) return false;
    const code = isPlain ? codeOf(keyOf(pick), pick.initializer?.getText()) : undefined;
    if (code === undefined) return keptKeys.add(keyOf(pick));
    const inPlace = reads.map((read) => substitute(read, code));
    const isShort = reads.length === 1 || code.length < 20;
    if (isShort && inPlace.every((edit) => edit !== undefined)) edits.push(...inPlace);
    else prelude.push(`const ${pick.name.getText()} = ${code};`);
    return false;
  });

  const others = args.filter(({ key }) => !picks.some((pick) => keyOf(pick) === key));
  const spreads = readsOf(rest)
    .map(({ parent }) => parent)
    .filter(ts.isJsxSpreadAttribute);
  let readsRest = false;
  for (const { parent } of readsOf(rest)) {
    if (ts.isJsxSpreadAttribute(parent)) continue;
    const key = ts.isPropertyAccessExpression(parent) ? parent.name.text : undefined;
    const code = key && codeOf(key);
    const edit = code && substitute(parent, code);
    if (edit) edits.push(edit);
    else {
      readsRest = true;
      keep(key ? [{ key, code: '' }] : others);
    }
  }
  let inline = movable.filter(
    (arg) => others.includes(arg) && !keptKeys.has(arg.key) && isAttributeName(arg.key),
  );
  const size = inline.map(toAttribute).join(' ').length;
  if (size * (spreads.length - 1) > MAX_REPEATED_CHARACTERS) inline = [];
  const left = spreads.length > 0 ? others.filter((arg) => !inline.includes(arg as NamedArg)) : [];
  keep(left);
  readsRest ||= left.length > 0;
  for (const spread of spreads) edits.push(...expandSpread(spread, inline, left.length > 0));

  const own = keptPicks.length === 0 && rest && ts.isIdentifier(rest) ? [rest.text] : [];
  const name = findFreeName(
    [...own, 'args', 'storyArgs'],
    [...declared, ...locals.filter((each) => !own.includes(each))],
  );
  if (keptPicks.length > 0) {
    const bound = [...keptPicks, ...elements.filter((each) => readsRest && each.name === rest)];
    prelude.unshift(`const { ${bound.map((each) => each.getText()).join(', ')} } = ${name};`);
  } else if (readsRest && !own.includes(name))
    prelude.unshift(`const ${rest?.getText()} = ${name};`);

  const inner = applyEdits(block.getSourceFile().text, edits, block.getStart() + 1, block.end);
  const kept = { name, args: args.filter(({ key }) => key === undefined || keptKeys.has(key)) };
  return {
    body: `{${prelude.join('\n')}${inner}`,
    ...((readsRest || keptPicks.length > 0) && { kept }),
  };
}
