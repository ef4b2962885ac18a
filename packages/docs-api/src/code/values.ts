import ts from 'typescript';
import { quote } from '../quote.js';
import { findDeclaration } from './scope.js';
import { getKey, isReference, unwrap } from './syntax.js';
import type { Tracer } from './tracer.js';

export interface CodeReader extends Tracer {
  /** Whether a reader can import this name. */
  isPublic(name: string): boolean;
}

/** In characters. What is longer is no help as a default. */
const MAX_LENGTH = 160;
const MAX_DEPTH = 8;
const STRING = /'(?:\\.|[^'\\])*'/g;
const MINIFIED = new Map([
  ['!0', 'true'],
  ['!1', 'false'],
  ['void 0', 'undefined'],
]);

/** The string that a template makes, if all that it holds is constants. */
function joinTemplate({ head, templateSpans }: ts.TemplateExpression, tracer: Tracer) {
  const pieces = templateSpans.map(({ expression, literal }) => {
    const value = tracer.trace(expression).at(-1);
    const isPlain = value && (ts.isStringLiteralLike(value) || ts.isNumericLiteral(value));
    return isPlain ? value.text + literal.text : undefined;
  });
  return pieces.includes(undefined) ? undefined : quote(head.text + pieces.join(''));
}

/**
 * An expression as a reader could write it, with the library's constants filled in. Nothing, when
 * it depends on something that the reader cannot see.
 */
export function printValue(start: ts.Node, reader: CodeReader, depth = 0): string | undefined {
  const root = unwrap(start);
  let isKnown = depth < MAX_DEPTH;

  function printName(node: ts.Node): string | undefined {
    const [, ...chain] = reader.trace(node);
    const value = chain.at(-1);
    if (value && ts.isEnumMember(value)) {
      const isPublic = reader.isPublic(value.parent.name.text);
      if (isPublic) return `${value.parent.name.text}.${getKey(value)}`;
      return value.initializer && printValue(value.initializer, reader, depth + 1);
    }
    const isData = value && ts.isExpression(value) && !ts.isFunctionLike(value);
    const isLocal = isData && ts.findAncestor(value, ts.isFunctionLike);
    const text = isData && !isLocal ? printValue(value, reader, depth + 1) : undefined;
    const isOperation =
      value && (ts.isBinaryExpression(value) || ts.isConditionalExpression(value));
    return text && isOperation && node !== root ? `(${text})` : text;
  }

  function printReference(node: ts.Identifier): string {
    const declaration = findDeclaration(node);
    if (!declaration || ts.findAncestor(declaration, (each) => each === root)) return node.text;
    // Another prop, of the same object.
    const isSibling =
      ts.isBindingElement(declaration) &&
      !declaration.dotDotDotToken &&
      ts.findAncestor(root, (each) => each === declaration.parent);
    if (isSibling) return getKey(declaration) ?? node.text;
    const text = printName(node);
    // The result of a call is one instance, which only its name stands for.
    const isOpaque = text === undefined || text.replace(STRING, '').includes('(');
    if (isOpaque && reader.isPublic(node.text)) return node.text;
    if (text === undefined) isKnown = false;
    return text ?? node.text;
  }

  function print(node: ts.Node): string {
    if (ts.isAssertionExpression(node) || ts.isSatisfiesExpression(node))
      return print(node.expression);
    if (ts.isStringLiteralLike(node)) return quote(node.text);
    if (ts.isNumericLiteral(node)) return /[e_]/.test(node.getText()) ? node.text : node.getText();
    if (ts.isShorthandPropertyAssignment(node)) return `${node.name.text}: ${print(node.name)}`;
    if (isReference(node)) return printReference(node);
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    const isAccess = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
    const constant = ts.isTemplateExpression(node)
      ? joinTemplate(node, reader)
      : isAccess && !isCalled && printName(node);
    if (constant) return constant;
    if (node.kind === ts.SyntaxKind.ThisKeyword) isKnown = false;
    const children = ts.isTypeNode(node) || ts.isJsxText(node) ? [] : node.getChildren();
    if (children.length === 0) return node.getText();
    // A space where the source has any, which also drops its comments.
    const pieces = children.map((child, index) => {
      const hasGap = index > 0 && child.getFullStart() < child.getStart();
      return (hasGap ? ' ' : '') + (isKnown ? print(child) : '');
    });
    const text = pieces.join('');
    if (ts.isArrayLiteralExpression(node)) return text.replace(/^\[ /, '[').replace(/,? ?\]$/, ']');
    return ts.isObjectLiteralExpression(node)
      ? text.replace(/, \}$/, ' }')
      : (MINIFIED.get(text) ?? text);
  }

  if (!isKnown || root.getWidth() > 10 * MAX_LENGTH) return undefined;
  const text = print(root);
  return isKnown && text.length <= MAX_LENGTH ? text : undefined;
}
