import ts from 'typescript';
import { findDefaultExport } from '../../modules/syntax/default-export.js';
import { findDefinition, isJsx, skipWrappers } from '../../modules/syntax/top-level.js';
import type { Layout } from './adapters.js';

interface Range {
  start: number;
  end: number;
}

const SIZING =
  /^((min|max)(Width|Height)|width|height|display|flex|flexGrow|flexDirection|overflow[XY]?)$/;

/** The part of a demo that says most about it: the JSX that it returns, or else its component. */
export function findPreviewRange(syntax: ts.SourceFile, maxLines: number, layout: Layout): Range {
  const exported = layout.subject
    ? findDefinition(syntax, layout.subject)
    : findDefaultExport(syntax);
  const component = exported && findComponent(exported, syntax, new Set());
  const returned = component && findReturned(component);
  if (returned && isJsx(returned)) return unwrap(findSubject(returned, maxLines, layout), layout);

  const statement = ts.findAncestor(component ?? exported, (node) => node.parent === syntax);
  return rangeOf(statement ?? syntax);
}

function rangeOf(node: ts.Node): Range {
  return { start: node.getStart(), end: node.end };
}

/** Follows names, and calls such as `React.memo(…)`, to a function or a class. */
function findComponent(
  from: ts.Node,
  syntax: ts.SourceFile,
  seen: Set<string>,
): ts.Node | undefined {
  const node = skipWrappers(from);
  if (ts.isFunctionLike(node) || ts.isClassLike(node)) return node;
  if (ts.isCallExpression(node)) {
    return node.arguments[0] && findComponent(node.arguments[0], syntax, seen);
  }
  if (!ts.isIdentifier(node) || seen.has(node.text)) return undefined;
  seen.add(node.text);
  const definition = findDefinition(syntax, node.text);
  return definition && findComponent(definition, syntax, seen);
}

function findReturned(component: ts.Node): ts.Node | undefined {
  const render = ts.isClassLike(component)
    ? component.members.find((member) => member.name?.getText() === 'render')
    : component;
  const body = (render as ts.FunctionLikeDeclaration | undefined)?.body;
  const value =
    body && ts.isBlock(body) ? body.statements.findLast(ts.isReturnStatement)?.expression : body;
  return value && skipWrappers(value);
}

/** Of JSX that is too long to show, leaves out the layout and the providers that have only one child. */
function findSubject(node: ts.Node, maxLines: number, layout: Layout): ts.Node {
  const isFrameName = (name: string) => layout.frames.includes(name) || name.endsWith('Provider');
  const isFrame =
    ts.isJsxFragment(node) ||
    (ts.isJsxElement(node) && isFrameName(node.openingElement.tagName.getText()));
  if (!isFrame || node.getText().split('\n').length <= maxLines) return node;
  const [child, ...others] = node.children.filter((each) => each.getText().trim() !== '');
  return child && isJsx(child) && others.length === 0 ? findSubject(child, maxLines, layout) : node;
}

/** Leaves out a box that only gives its one child a size. */
function unwrap(node: ts.Node, { boxes, styleProps }: Layout): Range {
  if (!ts.isJsxElement(node)) return rangeOf(node);
  const { tagName, attributes } = node.openingElement;
  const [child, ...others] = node.children.filter(
    (each) => !(ts.isJsxText(each) && each.containsOnlyTriviaWhiteSpaces),
  );
  const isWrapper =
    boxes.includes(tagName.getText()) &&
    attributes.properties.every((each) => onlySizes(each, styleProps));
  return rangeOf(isWrapper && child && isJsx(child) && others.length === 0 ? child : node);
}

function onlySizes(attribute: ts.JsxAttributeLike, styleProps: string[]): boolean {
  if (!ts.isJsxAttribute(attribute) || !styleProps.includes(attribute.name.getText())) return false;
  const value = attribute.initializer;
  const object = value && ts.isJsxExpression(value) ? value.expression : undefined;
  return (
    !!object &&
    ts.isObjectLiteralExpression(object) &&
    object.properties.every((property) => SIZING.test(property.name?.getText() ?? ''))
  );
}
