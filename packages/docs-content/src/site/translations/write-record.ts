import { isDeepStrictEqual } from 'node:util';
import { findFrontMatter, splitFrontMatter } from '../../pages/front-matter.js';
import { createProblems } from '../../pages/problems.js';
import { RECORD_KEY } from './source-hashes.js';

/** With the lines that a formatter may have folded it onto. */
const OLD_RECORD = new RegExp(
  `^([ \\t]*)(["']?)${RECORD_KEY}\\2[ \\t]*:.*\\n(?:\\1[ \\t]+[^\\s#].*\\n)*`,
  'gm',
);

const read = (text: string) => splitFrontMatter(text, createProblems('')).frontMatter;

function insert(text: string, line: string): string {
  const lines = text.split(/(?<=\n)/);
  const { open, close } = findFrontMatter(lines);
  if (close === -1) return `---\n${line}---\n\n${text}`;
  const keys = lines.slice(open + 1, close).join('');
  const indent = /^[ \t]*(?=[^\s#])/m.exec(keys)?.[0] ?? '';
  const marked = `${keys.replace(OLD_RECORD, '')}${indent}${line}`;
  return [...lines.slice(0, open + 1), marked, ...lines.slice(close)].join('');
}

/** A page with the record in its front matter, or nothing if a line there would change other keys. */
export function withRecord(text: string, record: string): string | undefined {
  const marked = insert(text, `${RECORD_KEY}: ${record}\n`);
  return isDeepStrictEqual(read(marked), { ...read(text), [RECORD_KEY]: record })
    ? marked
    : undefined;
}
