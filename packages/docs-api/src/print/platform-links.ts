import type { ApiTypePart } from '@vitrine/docs-core';
import ts from 'typescript';
import { isBuiltIn, isFromReact, packageOf } from '../program/packages.js';
import { toSlug } from '../slug.js';

const REACT = 'https://react.dev';
const EVENTS =
  /^(Animation|Clipboard|Composition|Drag|Focus|Input|Keyboard|Mouse|Pointer|Touch|Transition|UI|Wheel)Event(Handler)?$/;
const REACT_PAGES: [RegExp, string][] = [
  [/^(ReactNode|ReactElement|Element|PropsWithChildren)$/, '/learn/typescript#typing-children'],
  [/^CSSProperties$/, '/learn/typescript#typing-style-props'],
  [/Event(Handler)?$/, '/reference/react-dom/components/common#react-event-object'],
  [/^(\w*Ref|\w*RefObject|RefCallback|RefAttributes)$/, '/learn/manipulating-the-dom-with-refs'],
  [/^(Dispatch|SetStateAction)$/, '/reference/react/useState#setstate'],
  [/^(Context|Provider|Consumer)$/, '/reference/react/createContext'],
  [/^Key$/, '/learn/rendering-lists#keeping-list-items-in-order-with-key'],
  [
    /Attributes$|^(HTML|SVG|DetailedHTML)Props$|^Aria/,
    '/reference/react-dom/components/common#common-props',
  ],
  [
    /Component(Type|Class)?$|^(FC|ElementType|JSXElementConstructor)$/,
    '/learn/your-first-component',
  ],
];
const UTILITIES: Record<string, string> = {
  Awaited: 'type',
  Partial: 'type',
  Required: 'type',
  Readonly: 'type',
  Record: 'keys-type',
  Pick: 'type-keys',
  Omit: 'type-keys',
  Exclude: 'uniontype-excludedmembers',
  Extract: 'type-union',
  NonNullable: 'type',
  Parameters: 'type',
  ReturnType: 'type',
  InstanceType: 'type',
  NoInfer: 'type',
};
const MDN = 'https://developer.mozilla.org/docs/Web';

export function getNamespace({ parent }: ts.Node): string | undefined {
  return parent && ts.isModuleBlock(parent) ? parent.parent.name.text : undefined;
}

function findReactPage(name: string): string {
  const event = EVENTS.exec(name)?.[1]?.toLowerCase();
  if (event) return `/reference/react-dom/components/common#${event}event-handler`;
  return REACT_PAGES.find(([names]) => names.test(name))?.[1] ?? '/learn/typescript#useful-types';
}

/** Where React, TypeScript or MDN documents one of its own types. */
export function findPlatformLink(symbol: ts.Symbol): string | undefined {
  const { name, declarations: [node] = [] } = symbol;
  if (isFromReact(node)) return REACT + findReactPage(name);
  const isCssProperty = node && packageOf(node) === 'csstype' && getNamespace(node) === 'Property';
  if (isCssProperty) return `${MDN}/CSS/${toSlug(name).replace(/^(webkit|moz|ms)-/, '-$&')}`;
  if (!node || !isBuiltIn(node)) return undefined;
  if (Object.hasOwn(UTILITIES, name)) {
    return `https://www.typescriptlang.org/docs/handbook/utility-types.html#${name.toLowerCase()}${UTILITIES[name]}`;
  }
  // MDN has a page for what exists at run time.
  const isReal = symbol.flags & ts.SymbolFlags.Variable;
  if (node.getSourceFile().fileName.includes('/lib.dom'))
    return isReal ? `${MDN}/API/${name}` : undefined;
  if (/^(Async)?Iter/.test(name)) return `${MDN}/JavaScript/Reference/Iteration_protocols`;
  const global = name.replace(/^Readonly|Like$|Options$/g, '');
  if (getNamespace(node) === 'Intl') return `${MDN}/JavaScript/Reference/Global_Objects/Intl`;
  return isReal || /^(Array|Map|Set|Promise)$/.test(global)
    ? `${MDN}/JavaScript/Reference/Global_Objects/${global}`
    : undefined;
}

export const ANY_ELEMENT: ApiTypePart[] = [
  { text: 'React.ElementType', href: REACT + findReactPage('ElementType') },
];
