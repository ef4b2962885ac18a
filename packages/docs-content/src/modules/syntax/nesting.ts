import ts from 'typescript';
import { LIMITS } from '../../base/limits.js';

// Everything after the parser recurses, and Lightning CSS takes the process down when its stack ends.

/** The offset of the first part of a script that is nested past the limit. */
export function findDeepCode(node: ts.Node, depth = 0): number | undefined {
  if (depth > LIMITS.scriptDepth) return node.end;
  return ts.forEachChild(node, (child) => findDeepCode(child, depth + 1));
}

/** Comments, strings and escapes are matched only to step over them. */
const BRACKETS = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\\.|[{([\])}]/g;
const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']' };

/** The same for a stylesheet. */
export function findDeepRule(css: string): number | undefined {
  const awaited: string[] = [];
  for (const { 0: token, index } of css.matchAll(BRACKETS)) {
    const closer = CLOSERS[token];
    if (closer) awaited.push(closer);
    else if (token === awaited.at(-1)) awaited.pop();
    if (awaited.length > LIMITS.stylesheetDepth) return index;
  }
  return undefined;
}
