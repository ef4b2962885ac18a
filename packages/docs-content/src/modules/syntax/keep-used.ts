import ts from 'typescript';
import { applyEdits, type Edit } from '../../base/text-edits.js';
import { hasModifier } from './default-export.js';
import { findChanged, listDeclared, listFreeNames } from './top-level.js';
import { bindingsOf } from './type-imports.js';

interface Options {
  /** Whether a statement is one of those that are wanted. Their `export` stays. */
  isWanted(statement: ts.Statement): boolean;
  /** Properties whose assignment, as in `Primary.args = …`, stays only if they are read. */
  optional?: ReadonlySet<string>;
}

/** A script cut down to some statements, with what they use and what runs for its effect. */
export function keepUsed(syntax: ts.SourceFile, { isWanted, optional }: Options): string {
  const { statements, text } = syntax;
  const own = new Set(
    statements.filter((each) => !ts.isImportDeclaration(each)).flatMap(listDeclared),
  );
  const used = new Set<string>();
  const kept = new Set<ts.Statement>();

  function isNeeded(statement: ts.Statement): boolean {
    if (isWanted(statement)) return true;
    if (ts.isExportDeclaration(statement) || ts.isExportAssignment(statement)) return false;
    if (ts.isImportDeclaration(statement) && !statement.importClause) return true;
    const declared = listDeclared(statement);
    if (declared.length > 0) return declared.some((name) => used.has(name));
    const [name = '', key = ''] = findChanged(statement) ?? [];
    if (own.has(name)) return used.has(optional?.has(key) ? `${name}.${key}` : name);
    return !ts.isEmptyStatement(statement) && !hasModifier(statement, ts.SyntaxKind.DefaultKeyword);
  }

  for (let count = -1; count !== kept.size;) {
    count = kept.size;
    for (const statement of statements.toReversed()) {
      if (kept.has(statement) || !isNeeded(statement)) continue;
      kept.add(statement);
      if (ts.isImportDeclaration(statement)) continue;
      for (const name of listDeclared(statement)) used.add(name);
      for (const { text: name, parent } of listFreeNames(statement)) {
        used.add(name);
        if (ts.isPropertyAccessExpression(parent)) used.add(`${name}.${parent.name.text}`);
      }
    }
  }

  const pragmas = ts
    .getLeadingCommentRanges(text, 0)
    ?.map(({ pos, end }) => text.slice(pos, end))
    .filter((comment) => /^\/\*+\s*@jsxImportSource/.test(comment));
  let result = pragmas?.join('\n') ?? '';
  let hasGap = false;
  for (const statement of statements) {
    const [start, end] = findExtent(statement);
    hasGap ||= /\n\s*\n/.test(text.slice(statement.pos, start));
    if (!kept.has(statement)) continue;
    const edits = isWanted(statement) ? [] : trim(statement, used);
    result += (hasGap ? '\n\n' : '\n') + applyEdits(text, edits, start, end);
    hasGap = false;
  }
  return `${result.trim()}\n`;
}

/** With the comments right above it and at the end of its line. One that stands apart, as a licence does, is not its own. */
function findExtent(statement: ts.Statement): [start: number, end: number] {
  const { text } = statement.getSourceFile();
  let start = statement.getStart();
  for (const { pos, end } of ts.getLeadingCommentRanges(text, statement.pos)?.toReversed() ?? []) {
    if (/\n\s*\n/.test(text.slice(end, start)) || text.slice(pos, end).includes('@jsxImportSource'))
      break;
    start = pos;
  }
  return [start, ts.getTrailingCommentRanges(text, statement.end)?.at(-1)?.end ?? statement.end];
}

/** Takes out `export`, and the imported names that nothing uses. */
function trim(statement: ts.Statement, used: Set<string>): Edit[] {
  if (!ts.isImportDeclaration(statement)) {
    const start = statement.getStart();
    const [words] = /^export\s+(default\s+)?/.exec(statement.getText()) ?? [];
    return words ? [{ start, end: start + words.length, text: '' }] : [];
  }
  const clause = statement.importClause;
  const all = bindingsOf(statement);
  const wanted = all.filter(({ name }) => used.has(name?.text ?? ''));
  if (!clause || wanted.length === all.length) return [];
  const named = wanted.filter(ts.isImportSpecifier).map((each) => each.getText());
  const parts = [
    ...wanted.filter(ts.isImportClause).map(({ name }) => name?.text),
    ...wanted.filter(ts.isNamespaceImport).map((each) => each.getText()),
    ...(named.length > 0 ? [`{ ${named.join(', ')} }`] : []),
  ];
  const text = (clause.isTypeOnly ? 'type ' : '') + parts.join(', ');
  return [{ start: clause.getStart(), end: clause.end, text }];
}
