import ts from 'typescript';
import { applyEdits, type Edit } from '../../base/text-edits.js';
import { hasModifier } from '../../modules/syntax/default-export.js';
import { isRead } from '../../modules/syntax/value-uses.js';

interface Value {
  code: string;
  isString: boolean;
}

/**
 * Turns an enum into a plain object. A numeric enum also maps values back to names, which is
 * written out only when `keepsNames` says that some code could notice.
 */
export function enumEdits(node: ts.EnumDeclaration, keepsNames: boolean): Edit[] {
  const name = node.name.text;
  const edits: Edit[] = [];
  const values = new Map<string, Value>();
  let previous = '-1';

  /** An object cannot read itself while it is made, so a member's value takes its place. */
  function inlineMembers(part: ts.Node): void {
    const member = values.get(memberNamedBy(part, name) ?? '');
    if (!member) return part.forEachChild(inlineMembers);
    edits.push({ start: part.getStart(), end: part.end, text: `(${member.code})` });
  }

  for (const member of node.members) {
    const { initializer } = member;
    let value: Value;
    if (initializer) {
      edits.push({ start: member.name.end, end: initializer.pos, text: ':' });
      inlineMembers(initializer);
      value = { code: codeOf(initializer, edits), isString: isString(initializer, name, values) };
    } else {
      const code = Number.isNaN(Number(previous)) ? `(${previous}) + 1` : `${Number(previous) + 1}`;
      value = { code, isString: false };
      edits.push({ start: member.end, end: member.end, text: `: ${code}` });
    }
    const key = ts.isComputedPropertyName(member.name) ? member.name.getText() : member.name.text;
    values.set(key, value);
    if (keepsNames && !value.isString) {
      const index = /^\d+$/.test(value.code) ? value.code : `[${value.code}]`;
      edits.push({
        start: member.end,
        end: member.end,
        text: `,\n${index}: ${JSON.stringify(key)}`,
      });
    }
    previous = value.code;
  }

  const isFirst = !node.parent.forEachChild(
    (other) => ts.isEnumDeclaration(other) && other.name.text === name && other.pos < node.pos,
  );
  const exported = hasModifier(node, ts.SyntaxKind.ExportKeyword) ? 'export ' : '';
  const head = isFirst ? `${exported}const ${name} =` : `Object.assign(${name},`;
  edits.push(
    { start: node.getStart(), end: node.name.end, text: head },
    { start: node.end - 1, end: node.end, text: isFirst ? '};' : '});' },
  );
  return edits;
}

function codeOf(node: ts.Node, edits: Edit[]): string {
  return applyEdits(node.getSourceFile().text, edits, node.getStart(), node.end);
}

function memberNamedBy(node: ts.Node, enumName: string): string | undefined {
  if (ts.isIdentifier(node)) return isRead(node) ? node.text : undefined;
  if (ts.isPropertyAccessExpression(node) && node.expression.getText() === enumName) {
    return node.name.text;
  }
  if (ts.isElementAccessExpression(node) && node.expression.getText() === enumName) {
    return ts.isStringLiteralLike(node.argumentExpression)
      ? node.argumentExpression.text
      : undefined;
  }
  return undefined;
}

function isString(node: ts.Node, enumName: string, values: Map<string, Value>): boolean {
  if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) return true;
  if (ts.isBinaryExpression(node)) {
    return [node.left, node.right].some((side) => isString(side, enumName, values));
  }
  return values.get(memberNamedBy(node, enumName) ?? '')?.isString ?? false;
}
