import type { RootContent } from 'mdast';
import { lineOf, type Problems } from '../problems.js';
import { Markup } from './constants.js';
import { toProperties } from './html-props.js';
import { isHtmlName, isSpace } from './nodes.js';
import type { Scope } from './scope.js';

/** Where a node stands. */
export interface Place {
  position: RootContent['position'];
  inline: boolean;
  isSvg: boolean;
}

/** The elements that stand in a sentence. */
export const PHRASING: ReadonlySet<string> = new Set(
  'a abbr b bdi br button cite code del em i img input ins kbd label mark q s samp small span strong sub sup time u var wbr Badge'.split(
    ' ',
  ),
);
/** MDX makes a paragraph of text on a line of its own, which these cannot hold. */
const HOLDS_TEXT = /^(p|h[1-6]|summary|pre|option|textarea|style|script|legend|dt)$/;

function unwrap(name: string, children: RootContent[], isSvg: boolean): RootContent[] {
  const holdsText = isSvg || HOLDS_TEXT.test(name) || PHRASING.has(name);
  // A link may be around a whole card.
  if (!holdsText || (name === 'a' && children.length > 1)) return children;
  return children.flatMap((child, index): RootContent[] => [
    ...(index > 0 && child.type === 'paragraph' ? [{ type: 'text' as const, value: ' ' }] : []),
    ...(child.type === 'paragraph' ? child.children : [child]),
  ]);
}

/** The nodes of a tag that needs no code: HTML, a built-in component or an imported page. */
export function toStaticNodes(
  {
    name,
    props,
    children,
  }: { name?: string; props: Record<string, unknown>; children: RootContent[] },
  { position, inline, isSvg }: Place,
  scope: Scope,
  problems: Problems,
): RootContent[] {
  if (!name) return children;
  const refuse = (message: string, hint: string) => {
    problems.error('mdx', lineOf({ position }), message, hint);
    return [];
  };

  if (isHtmlName(name)) {
    const { __html } = Object(props.dangerouslySetInnerHTML);
    const data = { hName: name, hProperties: toProperties(props, isSvg) };
    const inside: RootContent[] =
      typeof __html === 'string'
        ? [{ type: 'html', value: __html, position }]
        : unwrap(name, children, isSvg);
    return [{ type: 'jsxElement', data, children: inside, position }];
  }

  const { key: _key, ...rest } = props;
  const partial = scope.partials.get(name);
  if (!partial && name !== 'Demo' && name !== 'Include') {
    return [
      { type: 'pageComponent', name, props: rest, children, position, ...(inline && { inline }) },
    ];
  }

  // Each of these is another way to write a line in double braces.
  const { src, ...options } = rest;
  const example = partial
    ? `<${name} />`
    : `<${name} src="./${name === 'Demo' ? 'Basic.tsx' : 'notes.md'}" />`;
  if (inline)
    return refuse(`<${name}> cannot stand in a sentence.`, 'Put it on a line of its own.');
  if (!children.every(isSpace))
    return refuse(`<${name}> cannot hold anything.`, `Write it as ${example}.`);
  if (!partial && typeof src !== 'string')
    return refuse(`<${name}> needs a file.`, `Write it as ${example}.`);
  const values = partial
    ? { include: partial, props: rest }
    : { [name.toLowerCase()]: src, ...options };
  return [{ type: 'marker', value: `{${JSON.stringify(values)}}`, position }];
}

/** The nodes that React would render for a constant. */
export function renderConstant(
  value: unknown,
  place: Place,
  build: (element: Parameters<typeof toStaticNodes>[0], place: Place) => RootContent[],
): RootContent[] {
  if (Array.isArray(value)) return value.flatMap((each) => renderConstant(each, place, build));
  if (value instanceof Markup) {
    const inner = { ...place, isSvg: place.isSvg || value.name === 'svg' };
    return build({ ...value, children: renderConstant(value.children, inner, build) }, inner);
  }
  const isShown = (typeof value === 'string' && value !== '') || typeof value === 'number';
  // With no position, as the source does not say what it reads.
  return isShown ? [{ type: 'text', value: String(value) }] : [];
}
