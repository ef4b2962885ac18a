import { findNearest } from '@vitrine/docs-core';
import type { Node } from 'estree-jsx';
import { visit } from 'estree-util-visit';
import type { Problems } from '../problems.js';
import { isHtmlName, type HasCode } from './nodes.js';
import { BUILT_INS, type Scope } from './scope.js';

const IN_BROWSERS = new Set([
  'window',
  'document',
  'location',
  'navigator',
  'localStorage',
  'history',
  'screen',
]);

/** Finds the names in a page's code that stand for nothing, which would otherwise fail only in the browser. */
export interface NameChecker {
  /** Every name that has been seen. */
  used: Set<string>;
  checkTag(name: string, line: number): void;
  checkCode(code: HasCode, line: number): void;
}

function rootOf(node: Node): Node {
  if (node.type === 'ExpressionStatement') return rootOf(node.expression);
  if (node.type === 'MemberExpression') return rootOf(node.object);
  if (node.type === 'CallExpression') return rootOf(node.callee);
  const first = node.type === 'SequenceExpression' && node.expressions[0];
  return first ? rootOf(first) : node;
}

export function createNameChecker(scope: Scope, problems: Problems): NameChecker {
  const used = new Set<string>();
  const own = [...scope.declared, ...scope.names.keys(), ...scope.siteNames];

  function checkTag(fullName: string, line: number) {
    const [name = ''] = fullName.split('.');
    used.add(name);
    if (isHtmlName(fullName)) return;
    if (scope.isStatic(name) && !isHtmlName(name)) {
      problems.error(
        'mdx',
        line,
        `<${name}> is made when the site is built, so it cannot be part of code that runs in the browser.`,
        'Move it out of the braces or the function, or make what it depends on constant.',
      );
    } else if (!own.includes(name)) {
      const guess = findNearest(name, [...own, ...BUILT_INS]);
      problems.error(
        'mdx',
        line,
        `There is no component <${fullName}>.`,
        guess
          ? `Did you mean <${guess}>?`
          : 'Import it, or export it from the file of "mdx.components". To show the tag as text, put it in backticks.',
      );
    }
  }

  function checkCode({ data }: HasCode, line: number) {
    const program = data?.estree;
    if (!program) return;
    // Any of these may be a parameter or a variable of the code's own.
    const locals = new Set<string>();
    const tags: [name: string, line: number][] = [];
    visit(program, (node, key, _index, ancestors) => {
      if (node.type === 'Identifier') locals.add(node.name);
      const isTagName = key === 'name' && ancestors.at(-1)?.type === 'JSXOpeningElement';
      if (node.type !== 'JSXIdentifier') return;
      if (isTagName) tags.push([node.name, node.loc?.start.line ?? line]);
      else used.add(node.name);
    });
    for (const name of locals) used.add(name);
    for (const [name, at] of tags) if (!locals.has(name)) checkTag(name, at);

    const root = program.body[0] && rootOf(program.body[0]);
    if (root?.type !== 'Identifier') return;
    const { name } = root;
    if (own.includes(name) || name in globalThis || IN_BROWSERS.has(name)) return;
    problems.error(
      'mdx',
      line,
      `"${name}" is not defined. In MDX, braces hold JavaScript.`,
      name === 'require'
        ? 'Import the file at the top of the page.'
        : 'Import or export it. To show the braces as text, put them in backticks, or a backslash before the {.',
    );
  }

  return { used, checkTag, checkCode };
}
