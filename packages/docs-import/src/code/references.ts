import ts from 'typescript';
import { findAll, parseScript, readBindings, type Binding } from '../static/syntax.js';

/** A place where a script or a stylesheet names another file. */
export interface Reference {
  specifier: string;
  /** Of the specifier, without its quotes. */
  start: number;
  end: number;
  /** Whether the code runs without it. */
  isOptional?: boolean;
  /** For an `import` that gives names. */
  declaration?: { start: number; end: number; bindings: Binding[] };
}

function findSpecifier(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  const isLoad = ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText());
  return isLoad ? node.arguments[0] : undefined;
}

/** Whether a script uses a name, and only as a type. Its import need not say so. */
function isUsedAsType(script: ts.SourceFile, name: string): boolean {
  const uses = findAll(script, ts.isIdentifier).filter(
    (each) => each.text === name && !ts.findAncestor(each, ts.isImportDeclaration),
  );
  return (
    uses.length > 0 &&
    uses.every(
      ({ parent }) =>
        ts.isTypeReferenceNode(parent) || ts.findAncestor(parent, ts.isInterfaceDeclaration),
    )
  );
}

export function findScriptReferences(file: string, text: string): Reference[] {
  return findAll(parseScript(file, text), ts.isStringLiteralLike)
    .filter((literal) => findSpecifier(literal.parent) === literal)
    .map(({ parent, text: specifier, end, pos }) => {
      const bindings = (ts.isImportDeclaration(parent) ? readBindings(parent) : []).map((each) => ({
        ...each,
        isType:
          each.isType ||
          (/^[A-Z]/.test(each.local) && isUsedAsType(parent.getSourceFile(), each.local)),
      }));
      const isType =
        bindings.length > 0
          ? bindings.every((each) => each.isType)
          : ts.isExportDeclaration(parent) && parent.isTypeOnly;
      return {
        specifier,
        start: text.lastIndexOf(text.charAt(end - 1), end - 2) + 1 || pos,
        end: end - 1,
        isOptional: isType,
        ...(bindings.length > 0 && {
          declaration: { start: parent.getStart(), end: parent.end, bindings },
        }),
      };
    });
}

const STYLE_REFERENCE =
  /\/\*[^]*?\*\/|(@(?:import|use|forward)\s+(?:url\(\s*)?["']?|\burl\(\s*["']?|\bcomposes:[^;]*?from\s+["'])([^\s"');?#]+)/g;

export function findStyleReferences(text: string): Reference[] {
  return [...text.matchAll(STYLE_REFERENCE)].flatMap(({ 1: lead, 2: specifier, index }) => {
    if (!lead || !specifier || /^([a-z]+:|\/|%23|\$)/.test(specifier)) return [];
    return { specifier, start: index + lead.length, end: index + lead.length + specifier.length };
  });
}
