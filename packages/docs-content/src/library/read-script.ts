import ts from 'typescript';
import { hash } from '../base/cache/hash.js';
import { recall, remember } from '../base/cache/recent-entries.js';
import { readInput } from '../base/files/read-input.js';
import type { StorybookName } from '../base/model.js';
import { listStorybookImports } from '../modules/storybook/stand-ins.js';
import { findScriptReferences } from '../modules/syntax/script-references.js';
import { parseCode } from '../modules/syntax/top-level.js';
import { findWords } from '../styles/words.js';

export interface ScriptSummary {
  /** What it imports at run time, in order. */
  imports: string[];
  /** Whatever in it could be a class name. */
  words: string[];
  standIns: StorybookName[];
}

export const isScript = (path: string): boolean => /(?<!\.d)\.[cm]?[jt]sx?$/.test(path);

/** After an edit, `vitrine dev` parses only the file that changed. */
export function readScript(path: string, text: string = readInput(path) ?? ''): ScriptSummary {
  const key = hash('script summary', path, text);
  let json = recall(key);
  if (json === undefined) {
    const syntax = parseCode(path, text);
    const imports = findScriptReferences(syntax)
      .filter(({ use }) => use !== 'type')
      .map(({ specifier }) => specifier);
    const standIns = listStorybookImports(syntax).map(({ name, isType }) => ({ name, isType }));
    json = JSON.stringify({
      imports,
      words: findWords([syntax]),
      standIns,
    } satisfies ScriptSummary);
  }
  remember(key, json);
  return JSON.parse(json) as ScriptSummary;
}

/** What a client config loads as its `demoProvider`. Its other imports belong to the shell. */
export function findProviderImports(path: string): string[] {
  const specifiers: string[] = [];
  function visit(node: ts.Node, inProvider: boolean) {
    if (inProvider && ts.isCallExpression(node)) {
      const [first] = node.arguments;
      const isImport = node.expression.kind === ts.SyntaxKind.ImportKeyword;
      if (isImport && first && ts.isStringLiteralLike(first)) specifiers.push(first.text);
    }
    const name = ts.getNameOfDeclaration(node as ts.Declaration);
    const isProvider = name !== undefined && /^["']?demoProvider["']?$/.test(name.getText());
    node.forEachChild((child) => visit(child, inProvider || isProvider));
  }
  visit(parseCode(path, readInput(path) ?? ''), false);
  return specifiers;
}
