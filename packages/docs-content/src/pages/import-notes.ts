import type { Root } from 'mdast';
import { listNodes } from './list-nodes.js';
import { countLineFeeds, lineOf, type Problems } from './problems.js';

const NOTE = /TODO\(vitrine import\):\s*(.*?)\s*(?:\*\/|-->)/gs;

/** Warns of each note that `vitrine import` has left in a comment. `vitrine dev` also shows them on the page. */
export function readNote(comment: string, line: number, problems: Problems): void {
  for (const { 1: text = '', index } of comment.matchAll(NOTE)) {
    const at = line + countLineFeeds(comment.slice(0, index));
    problems.warn('import-note', at, text, 'Mend this by hand, and then delete the comment.');
  }
}

export function readHtmlNotes(tree: Root, source: string, problems: Problems): void {
  if (!source.includes('TODO(vitrine import)')) return;
  for (const node of listNodes(tree)) {
    if (node.type === 'html') readNote(node.value, lineOf(node), problems);
  }
}
