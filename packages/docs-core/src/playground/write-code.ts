import type { ControlValues, PlaygroundBlock } from '../model/playground.js';
import { toProp } from './values.js';
import { writeValue } from './write-value.js';

const LINE_WIDTH = 60;

// JSX decodes entities and folds white space, so any text that it would change goes in a string.
const PLAIN_ATTRIBUTE = /^[^"&\\\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u;
const PLAIN_CHILDREN = /^(?!\s)[^{}<>&\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+$/u;

const toExpression = (value: unknown) => `{${writeValue(value)}}`;

function writeAttribute(name: string, value: unknown): string {
  if (value === true) return name;
  const isPlain = typeof value === 'string' && PLAIN_ATTRIBUTE.test(value);
  return `${name}=${isPlain ? `"${value}"` : toExpression(value)}`;
}

function writeChildren(value: unknown): string {
  const isPlain = typeof value === 'string' && PLAIN_CHILDREN.test(value) && !/\s$/.test(value);
  return isPlain ? value : toExpression(value);
}

/** Indents each line but the first. Those of a template literal are its text, and stay. */
function hang(code: string, indent: string): string {
  return code.replace(/`(?:[^`\\]|\\.)*`|\n(?=.)/g, (match) =>
    match === '\n' ? `\n${indent}` : match,
  );
}

function writeElement(block: PlaygroundBlock, values: ControlValues, indent: string) {
  const { code, controls, fixed } = block;
  const inner = `${indent}  `;
  const attributes = code.attributes.map((attribute) => hang(attribute, inner));
  let children = code.children && hang(code.children, inner);
  const props = controls.map(
    (control) => [control.setAs ?? control.name, toProp(control, values[control.name])] as const,
  );
  for (const [name, value] of [...Object.entries(fixed), ...props]) {
    if (value === undefined) continue;
    const written = name === 'children' ? writeChildren(value) : writeAttribute(name, value);
    // Only an object has line breaks, and none of those is inside a string.
    const text = written.replaceAll('\n', `\n${inner}`);
    if (name === 'children') children = value === '' ? undefined : text;
    else attributes.push(text);
  }

  const parts = [`<${code.tag}${code.typeArguments ?? ''}`, ...attributes];
  const fits = (line: string) => line.length <= LINE_WIDTH && !line.includes('\n');
  const isOneLine = fits(parts.join(' '));
  const head = isOneLine ? parts.join(' ') : `${parts.join(`\n${inner}`)}\n${indent}`;
  if (!children) return `${head}${isOneLine ? ' ' : ''}/>`;
  const whole = `${head}>${children}</${code.tag}>`;
  return fits(whole) ? whole : `${head}>\n${inner}${children}\n${indent}</${code.tag}>`;
}

/** The code of a playground with these values: its `element` alone, or the whole `file`. */
export function writePlaygroundCode(
  block: PlaygroundBlock,
  values: ControlValues,
  part: 'element' | 'file',
): string {
  if (part === 'element') return writeElement(block, values, '');
  const { before, after, indent } = block.code;
  const element = writeElement(block, values, indent);
  if (!element.includes('\n') || !/(return|=>) $/.test(before)) return before + element + after;
  const inner = `${indent}  `;
  return `${before}(\n${inner}${writeElement(block, values, inner)}\n${indent})${after}`;
}
