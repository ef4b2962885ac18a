import type { Fields } from '../static/values.js';

// Writes values into a page, so that they stay text.

export const escapeText = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>{}|&~$]/g, '\\$&')
    .replace(/^([#+:-]|\d+(?=[.)]))/, (lead) => (/\d/.test(lead) ? `${lead}\\` : `\\${lead}`));

export const escapeUrl = (url: string): string =>
  url.replace(/[\s()<>]/g, (sign) =>
    sign === '(' ? '%28' : sign === ')' ? '%29' : encodeURIComponent(sign),
  );

const ticksAround = (code: string, least: number) =>
  '`'.repeat(Math.max(least, ...(code.match(/`+/g) ?? []).map((run) => run.length + 1)));

export function toFence(code: string, info: string): string {
  const ticks = ticksAround(code, 3);
  return `${ticks}${info.replace(/[`\n]/g, '')}\n${code.replace(/^\n+|\s+$/g, '')}\n${ticks}`;
}

export function toInlineCode(code: string): string {
  const ticks = ticksAround(code, 1);
  const space = ticks.length > 1 ? ' ' : '';
  return ticks + space + code.replace(/\s+/g, ' ') + space + ticks;
}

export function toAttribute(name: string, value: unknown): string {
  if (value === true) return name;
  const isPlain = typeof value === 'string' && !/["&\n]/.test(value);
  return isPlain ? `${name}="${value}"` : `${name}={${JSON.stringify(value)}}`;
}

export function toOpeningTag(name: string, props: Fields, end = '>'): string {
  const given = Object.entries(props).filter(([, value]) => value !== undefined && value !== false);
  return `<${[name, ...given.map(([key, value]) => toAttribute(key, value))].join(' ')}${end}`;
}

export function toCards(cards: { title: string; href?: string; text?: string }[]): string {
  const lines = cards.map(({ text, ...props }) =>
    text
      ? `${toOpeningTag('Card', props)}\n    ${escapeText(text)}\n  </Card>`
      : toOpeningTag('Card', props, ' />'),
  );
  return cards.length > 0 ? `<Cards>\n  ${lines.join('\n  ')}\n</Cards>` : '';
}

/** The cells are Markdown, with their bars escaped. */
export const toTable = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`)
    .join('\n');
