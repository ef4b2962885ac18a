import ts from 'typescript';
import { getScope, listAssignments } from './scope.js';
import { findAll, getCalleeName } from './syntax.js';

/** A module's exports, each as the node that gives it, and the modules that it passes on whole. */
export interface ModuleExports {
  named: Map<string, ts.Node>;
  stars: string[];
}

/** The specifier of `require('./a')`, inside a compiler's interop helper or not. */
export function getRequired(node: ts.Node): string | undefined {
  const [first] = ts.isCallExpression(node) ? node.arguments : [];
  if (!first) return undefined;
  const name = getCalleeName(node as ts.CallExpression);
  if (name === 'require') return ts.isStringLiteralLike(first) ? first.text : undefined;
  return /^_+(interop|import|toESM|exportStar)/.test(name) ? getRequired(first) : undefined;
}

function readCommonJs(file: ts.SourceFile, { named, stars }: ModuleExports): void {
  for (const [target, value] of listAssignments(file)) {
    const name = /^(?:module\.)?exports\.(\w+)$/.exec(target)?.[1];
    if (name) named.set(name, value);
  }
  for (const { expression } of file.statements.filter(ts.isExpressionStatement)) {
    if (!ts.isCallExpression(expression)) continue;
    const [target, key, descriptor] = expression.arguments;
    const star = getCalleeName(expression) === '__exportStar' && getRequired(expression);
    if (star) stars.push(star);
    // `Object.defineProperty(exports, 'Tabs', { get() { return _tabs.Tabs } })`
    if (target?.getText() === 'exports' && key && ts.isStringLiteral(key) && descriptor) {
      const value = findAll(descriptor, ts.isReturnStatement)[0]?.expression;
      if (value) named.set(key.text, value);
    }
  }
}

const known = new WeakMap<ts.SourceFile, ModuleExports>();

export function readModuleExports(file: ts.SourceFile): ModuleExports {
  const exports: ModuleExports = known.get(file) ?? { named: new Map(), stars: [] };
  if (known.has(file)) return exports;
  known.set(file, exports);

  const { Export, Default } = ts.ModifierFlags;
  for (const [name, node] of getScope(file) ?? []) {
    const flags = ts.getCombinedModifierFlags(node as ts.Declaration);
    if (flags & Export) exports.named.set(flags & Default ? 'default' : name, node);
  }
  for (const node of file.statements) {
    if (ts.isExportAssignment(node)) exports.named.set('default', node.expression);
    if (ts.isFunctionDeclaration(node) && !node.name) exports.named.set('default', node);
    if (!ts.isExportDeclaration(node) || node.isTypeOnly) continue;
    const { exportClause: clause, moduleSpecifier } = node;
    if (!clause) exports.stars.push((moduleSpecifier as ts.StringLiteral).text);
    else if (ts.isNamespaceExport(clause)) exports.named.set(clause.name.text, clause);
    else for (const each of clause.elements) exports.named.set(each.name.text, each);
  }
  if (!ts.isExternalModule(file)) readCommonJs(file, exports);
  return exports;
}
