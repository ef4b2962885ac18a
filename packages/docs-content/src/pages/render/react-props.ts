import type { ElementBlock } from '@vitrine/docs-core';
import type { Properties } from 'hast';
import { find, hastToReact, html, svg } from 'property-information';
import styleToJs from 'style-to-js';

/** React takes the plain names to mean that it controls the input. */
const INPUT_NAMES: Record<string, string> = { checked: 'defaultChecked', value: 'defaultValue' };

/** Names that mean something to React, and nothing in HTML. */
const RESERVED = new Set(['key', 'ref', 'children']);

export function toReactProps(tag: string, properties: Properties): ElementBlock['props'] {
  const props: ElementBlock['props'] = {};
  for (const [key, value] of Object.entries(properties)) {
    if (value == null || value === false || RESERVED.has(key)) continue;
    const info = find(tag === 'svg' ? svg : html, key);
    const name = info.space ? (hastToReact[info.property] ?? info.property) : info.attribute;
    if (name === 'style') {
      props.style = readStyle(String(value));
    } else {
      const text = Array.isArray(value) ? value.join(info.commaSeparated ? ', ' : ' ') : value;
      props[(tag === 'input' && INPUT_NAMES[name]) || name] = text;
    }
  }
  return props;
}

function readStyle(css: string): Record<string, string> {
  try {
    return styleToJs(css, { reactCompat: true });
  } catch {
    // As a browser does, keep the declarations that can be read.
    const declarations = css.split(';');
    if (declarations.length === 1) return {};
    return Object.fromEntries(declarations.flatMap((text) => Object.entries(readStyle(text))));
  }
}
