import type { Root } from 'mdast';
import { maskVerbatim } from './grouping/lift-markers.js';
import { listNodes } from './list-nodes.js';
import { lineOf, type Problems } from './problems.js';

const SIGNS: [line: RegExp, what: string][] = [
  [
    /^import\s+(?:[\w$*{][^'"]*\sfrom\s*)?(['"])[^'"]+\1;?$|^import\s+(?:[\w$]+\s*,\s*)?\{$/,
    'an import',
  ],
  [/^export\s+(?:const\s+[\w$]+\s*=|(?:default\s+)?function\b.*\()/, 'an export'],
  [
    /^(?:<\/?[A-Z][\w.]*(?:\s.*)?\/?>|<[A-Z][\w.]*(?:\s+\w+=[^>]*)?|<([A-Z][\w.]*)[\s>].*<\/\1>)$/,
    'a component',
  ],
  [/(?:^|\s)style=\{\{/, 'a style in JSX'],
];
const MAY_HAVE_SIGN =
  /^[ \t>]*(?:import\s|export\s|<\/?[A-Z])|^[ \t]*(?:[-*+]|\d+\.)\s+<\/?[A-Z]|style=\{\{/m;

/** Warns of what looks like MDX in a `.md` file, which would be published as text. */
export function warnOfStrayMdx(tree: Root, source: string, problems: Problems): void {
  if (!MAY_HAVE_SIGN.test(source)) return;
  const blank = (text: string) => text.replace(/[^\n]/g, '_');
  const seen = new Set<number>();

  for (const node of listNodes(tree)) {
    if ((node.type !== 'paragraph' && node.type !== 'html') || !node.position) continue;
    const from = node.position.start.offset ?? 0;
    let text = source.slice(from, node.position.end.offset);
    for (const inner of listNodes({ type: 'root', children: [node] })) {
      if (inner.type !== 'inlineCode' || !inner.position) continue;
      const [start, end] = [inner.position.start, inner.position.end].map(
        ({ offset = 0 }) => offset - from,
      );
      text = text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end);
    }
    // A tag in a sentence is met again as a node of its own, where it would seem to be alone.
    const lines = maskVerbatim(text).split('\n');
    for (const [index, written] of lines.entries()) {
      const line = lineOf(node) + index;
      const what =
        !seen.has(line) &&
        SIGNS.find(([sign]) => sign.test(written.replace(/^[\s>]*|\s+$/g, '')))?.[1];
      seen.add(line);
      if (!what) continue;
      problems.warn(
        'stray-mdx',
        line,
        `This line looks like ${what}, which a .md page does not run.`,
        'Rename the file to .mdx. If it is meant as text, put it in backticks, or add "strayMdxWarning: false" to the front matter.',
      );
    }
  }
}
