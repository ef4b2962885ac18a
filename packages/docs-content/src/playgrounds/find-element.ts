import type { ControlValue } from '@vitrine/docs-core';
import ts from 'typescript';
import { listImports, listSyntax } from '../modules/syntax/top-level.js';

export type Element = ts.JsxElement | ts.JsxSelfClosingElement;

/** What a demo passes to the component. A prop has a `value` when it is a plain constant. */
export interface Written {
  props: Map<string, { value?: ControlValue }>;
  hasSpread: boolean;
}

export const getOpening = (element: Element): ts.JsxOpeningLikeElement =>
  ts.isJsxElement(element) ? element.openingElement : element;

const tagOf = (element: Element) => getOpening(element).tagName.getText();

const listElements = (syntax: ts.SourceFile): Element[] =>
  listSyntax(syntax).filter((node) => ts.isJsxElement(node) || ts.isJsxSelfClosingElement(node));

/** The tag of each element, with the name that it is exported by in place of a local one. */
export function listTags(syntax: ts.SourceFile): string[] {
  const imported = listImports(syntax);
  return listElements(syntax).map((element) =>
    tagOf(element).replace(/^[^.]+/, (local) => {
      const name = imported.get(local)?.name;
      return name && name !== 'default' && name !== '*' ? name : local;
    }),
  );
}

/** The first element, or that of a component, also when it is imported under another name or in a namespace. */
export function findElement(syntax: ts.SourceFile, names?: string[]): Element | undefined {
  const elements = listElements(syntax);
  if (!names) return elements[0];
  const tags = listTags(syntax);
  return (
    elements.find((each) => names.includes(tagOf(each))) ??
    elements[tags.findIndex((tag) => names.includes(tag))] ??
    elements[tags.findIndex((tag) => names.some((name) => tag.endsWith(`.${name}`)))]
  );
}

function readConstant(node: ts.Node | undefined): ControlValue | undefined {
  if (!node) return undefined;
  if (ts.isJsxExpression(node)) return readConstant(node.expression);
  if (ts.isStringLiteralLike(node)) return node.text;
  const text = node.getText();
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?\d*\.?\d+$/.test(text) ? Number(text) : undefined;
}

/** Text with an entity stays as it is written. */
const unlessEncoded = (text: string) => (/&#?\w+;/.test(text) ? undefined : text);

function readAttribute({ initializer }: ts.JsxAttribute): ControlValue | undefined {
  if (!initializer) return true;
  return ts.isStringLiteral(initializer)
    ? unlessEncoded(initializer.text)
    : readConstant(initializer);
}

export function readWritten(element: Element): Written {
  const { properties } = getOpening(element).attributes;
  const props: Written['props'] = new Map(
    properties
      .filter(ts.isJsxAttribute)
      .map((attribute) => [attribute.name.getText(), { value: readAttribute(attribute) }]),
  );
  const [child, ...others] = (ts.isJsxElement(element) ? [...element.children] : []).filter(
    (each) => !ts.isJsxText(each) || !each.containsOnlyTriviaWhiteSpaces,
  );
  if (child && others.length > 0) props.set('children', {});
  else if (child && ts.isJsxText(child)) {
    const text = child.text.replace(/^\s*\n\s*|\s*\n\s*$/g, '').replace(/\s*\n\s*/g, ' ');
    props.set('children', { value: unlessEncoded(text) });
  } else if (child) props.set('children', { value: readConstant(child) });
  return { props, hasSpread: properties.some(ts.isJsxSpreadAttribute) };
}
