import ts from 'typescript';
import { findAll, nameOf, parseScript } from '../static/syntax.js';

/** An async function with a capital is a component only if it gives something to show. */
function isAsyncComponent(node: ts.FunctionDeclaration): boolean {
  const isAsync = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword);
  if (!isAsync || !/^[A-Z]/.test(nameOf(node) ?? '')) return false;
  return findAll(node, ts.isReturnStatement).some(
    (each) => each.expression && ts.findAncestor(each, ts.isFunctionLike) === node,
  );
}

/** Whether a script holds a server's component or actions. */
export const runsOnServer = (file: string, text: string): boolean =>
  /^['"]use server/m.test(text) ||
  (/\basync function [A-Z]/.test(text) &&
    parseScript(file, text).statements.filter(ts.isFunctionDeclaration).some(isAsyncComponent));
