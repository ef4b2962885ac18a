import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';
import { findChanged, skipWrappers } from '../../modules/syntax/top-level.js';
import { listPlainEdits, replace } from './print.js';
import type { StoryFile } from './read-stories.js';

/** What a story has that never runs here. */
export const NOT_RUN: string[] = ['play', 'loaders', 'beforeEach', 'afterEach', 'mount'];

/** Takes out of a story or a meta what never runs, and the types that would bring Storybook's along. */
function trimAnnotated(node: ts.Node): Edit[] {
  const edits: Edit[] = [];
  let outer = node;
  while (skipWrappers(outer.parent) === node) outer = outer.parent;
  if (outer !== node) {
    edits.push({ start: outer.getStart(), end: node.getStart(), text: '' });
    edits.push({ start: node.end, end: outer.end, text: '' });
  }
  const { parent } = outer;
  if (ts.isVariableDeclaration(parent) && parent.type)
    edits.push({ start: parent.name.end, end: parent.type.end, text: '' });
  if (!ts.isObjectLiteralExpression(node)) return edits;
  node.properties.forEach((property, index, all) => {
    if (NOT_RUN.includes(property.name?.getText() ?? ''))
      edits.push({
        start: property.pos,
        end: all[index + 1]?.pos ?? node.properties.end,
        text: '',
      });
  });
  return edits;
}

/** The edits that leave of a file of stories only what can run without Storybook. */
export function trimFile({ syntax, meta, stories }: StoryFile): Edit[] {
  const annotated = [meta, ...stories.flatMap(({ layers }) => layers)]
    .map(({ node }) => node)
    .filter((node) => node.getSourceFile() === syntax && ts.isExpression(node));
  const tests = syntax.statements.filter((statement) => {
    const [name, key] = findChanged(statement) ?? [];
    return key === 'test' && stories.some(({ exportName }) => exportName === name);
  });
  return [
    ...listPlainEdits(syntax),
    ...[...new Set(annotated)].flatMap(trimAnnotated),
    ...tests.map((statement) => replace(statement, '')),
  ];
}
