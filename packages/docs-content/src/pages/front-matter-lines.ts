import { isMap, isNode, isSeq, parseDocument, type Document, type Node } from 'yaml';
import type { KeyPath } from '../base/diagnostics/diagnostic.js';
import { countLineFeeds } from './problems.js';

/** The line of a key or an item of the front matter, or else of the nearest one around it. */
export type FindLine = (at: KeyPath) => number;

function findStart(document: Document, at: KeyPath): Node | undefined {
  if (at.length === 0) return undefined;
  const [around, last] = [at.slice(0, -1), at.at(-1)];
  const parent = document.getIn(around, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => String(key) === last)?.key
    : isSeq(parent) && parent.get(last, true);
  return isNode(node) ? node : findStart(document, around);
}

/** Few pages ask, so it reads the YAML only then. */
export function createLineFinder(yaml: string, firstLine: number): FindLine {
  let document: Document | undefined;
  return (at) => {
    document ??= parseDocument(yaml, { logLevel: 'error' });
    return firstLine + countLineFeeds(yaml.slice(0, findStart(document, at)?.range?.[0] ?? 0));
  };
}
