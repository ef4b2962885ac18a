import type { Comment } from '../model.js';

const CODE = /(?<!`)`([^`\s](?:[^`\n]*[^`\s])?)`(?!`)/g;
/** Lines that start with a letter or with code, and in which no character is Markdown. */
const WORDS = /^(?:[A-Za-z\0](?:[A-Za-z\d\0 ,.;'"()/?!%=+-]|:(?!\/))*(?<! )(?:\n(?!$)|$))+$/;

/**
 * Most comments are one paragraph of words and inline code. They are written here, as the Markdown
 * parser would write them, in a small part of its time.
 */
export function writeSimpleComment(source: string): Comment | undefined {
  if (source.includes('\0') || /www\./i.test(source)) return undefined;
  if (!WORDS.test(source.replace(CODE, '\0'))) return undefined;
  const escaped = source.replaceAll('&', '&#x26;').replaceAll('<', '&#x3C;');
  return {
    markdown: source,
    html: escaped.replace(CODE, '<code>$1</code>'),
    text: source.replace(CODE, '$1').replace(/\s+/g, ' '),
  };
}
