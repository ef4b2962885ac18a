import ts from 'typescript';
import type { LoadModule } from './files.js';
import { getRequired, readModuleExports } from './module-exports.js';
import { findDeclaration, getScope, isReassigned, listAssignments } from './scope.js';
import { getCalleeName, getKey, isAssignment, listAssigned, unwrap } from './syntax.js';

/** Follows names through a library's code, by its syntax alone. Where that cannot tell, it stops. */
export interface Tracer {
  /** Each declaration and expression from a node to its value, which is the last. */
  trace(node: ts.Node | undefined): ts.Node[];
  /** The same for a property of a traced value, or an export of a module. */
  traceMember(owner: ts.Node[], name: string): ts.Node[];
  /** The same, and on through `memo`, `forwardRef` and their kin to the function that they wrap. */
  traceWrapped(chain: ts.Node[]): ts.Node[];
}

/** Any other function around a component may give it props of its own, and so other defaults. */
const WRAPPER = /(^_*(assign|name|observer|polymorphic)|memo|forwardRef|factory|Component(Ref)?)$/i;

function getWrapped(node: ts.Node | undefined): ts.Node | undefined {
  if (!node || !ts.isCallExpression(node) || !node.arguments[0]) return undefined;
  const inner = unwrap(node.arguments[0]);
  const name = getCalleeName(node);
  if (/^(with|create(?!Polymorphic))/.test(name) && !ts.isFunctionLike(inner)) return undefined;
  const isRender = node.arguments.length === 1 && ts.isFunctionLike(inner);
  return isRender || WRAPPER.test(name) ? inner : undefined;
}

export function createTracer(load: LoadModule): Tracer {
  const active = new Set<ts.Node>();

  function findExport(
    file: ts.SourceFile | undefined,
    name: string,
    seen = new Set(),
  ): ts.Node | undefined {
    if (!file || seen.has(file)) return undefined;
    seen.add(file);
    const { named, stars } = readModuleExports(file);
    let found = named.get(name);
    for (const star of stars) found ??= findExport(load(star, file.fileName), name, seen);
    return found;
  }

  function loadOwner(node: ts.Node): ts.SourceFile | undefined {
    const statement = ts.findAncestor(node, ts.isStatement) as ts.ImportDeclaration;
    return load(
      (statement.moduleSpecifier as ts.StringLiteral).text,
      node.getSourceFile().fileName,
    );
  }

  function step(node: ts.Node): ts.Node | undefined {
    if (unwrap(node) !== node) return unwrap(node);
    if (ts.isIdentifier(node)) return findDeclaration(node);
    if (ts.isVariableDeclaration(node)) return isReassigned(node) ? undefined : node.initializer;
    if (ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node)) return node.initializer;
    if (ts.isShorthandPropertyAssignment(node)) return node.name;
    if (isAssignment(node)) return node.right;
    if (ts.isNamespaceImport(node) || ts.isNamespaceExport(node)) return loadOwner(node);
    if (ts.isImportClause(node)) return findExport(loadOwner(node), 'default');
    if (ts.isExportSpecifier(node) && !node.parent.parent.moduleSpecifier) {
      return node.propertyName ?? node.name;
    }
    if (ts.isImportSpecifier(node) || ts.isExportSpecifier(node)) {
      return findExport(loadOwner(node), getKey(node) ?? '');
    }
    if (ts.isPropertyAccessExpression(node))
      return findMember(trace(node.expression), node.name.text);
    if (ts.isElementAccessExpression(node) && ts.isLiteralExpression(node.argumentExpression))
      return findMember(trace(node.expression), node.argumentExpression.text);
    if (ts.isCallExpression(node) && getCalleeName(node) === 'freeze') return node.arguments[0];
    if (ts.isGetAccessor(node)) {
      const [first] = node.body?.statements ?? [];
      return first && ts.isReturnStatement(first) ? first.expression : undefined;
    }
    const required = getRequired(node);
    return required ? load(required, node.getSourceFile().fileName) : undefined;
  }

  function trace(node: ts.Node | undefined): ts.Node[] {
    if (!node || active.has(node)) return [];
    active.add(node);
    const chain = [node, ...trace(step(node))];
    active.delete(node);
    return chain;
  }

  function findMember(owner: ts.Node[], name: string, depth = 0): ts.Node | undefined {
    for (const node of owner) {
      const file = node.getSourceFile();
      const local = (node as { name?: ts.Identifier }).name?.text ?? '';
      const isVariable = getScope(file)?.get(local) === node;
      const assigned = isVariable && listAssignments(file).get(`${local}.${name}`);
      if (assigned) return assigned;
    }
    const value = owner.at(-1);
    if (!value || depth > MAX_MERGES) return undefined;
    if (ts.isSourceFile(value)) return findExport(value, name);
    if (ts.isArrayLiteralExpression(value))
      return value.elements.some(ts.isSpreadElement) ? undefined : value.elements[Number(name)];
    if (ts.isClassLike(value) || ts.isEnumDeclaration(value)) {
      const [base] = (value as ts.ClassLikeDeclaration).heritageClauses?.[0]?.types ?? [];
      const own = [...value.members].find((member) => getKey(member) === name);
      return own ?? findMember(trace(base?.expression), name, depth + 1);
    }
    const sources = ts.isObjectLiteralExpression(value) ? value.properties : listAssigned(value);
    for (const source of [...(sources ?? [])].reverse()) {
      const spread = ts.isSpreadAssignment(source)
        ? source.expression
        : ts.isExpression(source) && source;
      const found = spread
        ? findMember(trace(spread), name, depth + 1)
        : getKey(source) === name && source;
      if (found) return found;
    }
    return undefined;
  }

  function traceWrapped(chain: ts.Node[]): ts.Node[] {
    const inner = trace(getWrapped(chain.at(-1)));
    const isNew = inner.length > 0 && !inner.some((node) => chain.includes(node));
    return isNew ? traceWrapped([...chain, ...inner]) : chain;
  }

  return { trace, traceWrapped, traceMember: (owner, name) => trace(findMember(owner, name)) };
}

/** Ends objects that spread each other. */
const MAX_MERGES = 8;
