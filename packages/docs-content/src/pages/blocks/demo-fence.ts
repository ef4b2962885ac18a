import type { Code, Root, RootContent } from 'mdast';
import type { Directive } from '../../base/directive.js';
import { listNodes } from '../list-nodes.js';
import { lineOf, type Problems } from '../problems.js';
import { splitOptions } from './fence-options.js';

const EXTENSIONS = new Map<string, 'tsx' | 'jsx'>([
  ['tsx', 'tsx'],
  ['ts', 'tsx'],
  ['typescript', 'tsx'],
  ['jsx', 'jsx'],
  ['js', 'jsx'],
  ['javascript', 'jsx'],
]);
const EXPORTED =
  /^\s*export\s+default\s+(?:(?:function|class)\s+)?(\p{Lu}[\p{L}\p{N}_]*)\s*(?:[({<;]|extends\b|$)/mu;

/** `height=300`, `height={300}`, `bg="inline"`, or a bare `iframe`. */
function readValue(written: string | undefined): unknown {
  if (written === undefined) return true;
  const value = written.replace(/^\{\s*(.*?)\s*\}$/s, '$1');
  const quoted = /^(["'])(.*)\1$/s.exec(value)?.[2];
  if (quoted !== undefined) return quoted;
  if (value === 'true' || value === 'false') return value === 'true';
  return /^-?\d*\.?\d+$/.test(value) ? Number(value) : value;
}

function toDirective(fence: Code, problems: Problems): Directive | undefined {
  const parts = splitOptions(fence.meta ?? '');
  if (!parts.some(([key, value]) => key === 'demo' && value === undefined)) return undefined;
  const extension = EXTENSIONS.get(fence.lang?.toLowerCase() ?? '');
  if (!extension) {
    const message = `A fence of the language "${fence.lang}" cannot be a demo, so it is shown as code.`;
    problems.warn(
      'code-block',
      lineOf(fence),
      message,
      'Start it with ```tsx demo or ```jsx demo.',
    );
    fence.meta = fence.meta?.replace(/(^|\s)demo(?=\s|$)/, '');
    return undefined;
  }

  const entries = parts
    .filter(([key]) => key !== 'demo')
    .map(([key, value]) => [key, readValue(value)] as const);
  const { title = '', ...options } = Object.fromEntries(entries);
  const fromTitle = String(title)
    .replace(/^.*\/|\.[jt]sx?$/g, '')
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .slice(0, 50);
  const name = fromTitle || (EXPORTED.exec(fence.value)?.[1]?.slice(0, 50) ?? 'Demo');
  const written = { code: `${fence.value}\n`, extension };
  return { kind: 'demo', target: '', name, id: '', options, line: lineOf(fence), written };
}

/** Turns each fence that is marked `demo` into a directive. In a `<codeblock>`, that word is a tab's label. */
export function readDemoFences(tree: Root, directives: Directive[], problems: Problems): void {
  for (const parent of listNodes(tree)) {
    if (!('children' in parent)) continue;
    const siblings: RootContent[] = parent.children;
    siblings.forEach((node, at) => {
      if (node.type !== 'code' || !node.meta?.includes('demo')) return;
      const directive = toDirective(node, problems);
      if (directive)
        siblings[at] = { type: 'demo', index: directives.push(directive) - 1, code: node.value };
    });
  }
}
