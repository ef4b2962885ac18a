import ts from 'typescript';
import { parseComment, parseNamed, type ParsedComment } from './tags.js';

/** The `/** … *\/` that stands last before a position. */
export function readCommentAt(
  { text }: ts.SourceFile,
  position: number,
): ParsedComment | undefined {
  const ranges = [
    ...(ts.getTrailingCommentRanges(text, position) ?? []),
    ...(ts.getLeadingCommentRanges(text, position) ?? []),
  ];
  const comment = ranges
    .map(({ pos, end }) => text.slice(pos, end))
    .findLast(
      (each) =>
        /^\/\*\*[^/]/.test(each) && !/@(typedef|callback|license|fileoverview|module)\b/.test(each),
    );
  return comment === undefined ? undefined : parseComment(comment);
}

/** The nodes before which a declaration's comment may stand, nearest first. */
function listHosts(node: ts.Node): ts.Node[] {
  const { parent } = node;
  // `toast.success = …` declares `toast` too, by its name. The comment there is the member's.
  if (ts.isSourceFile(node) || ts.isIdentifier(node)) return [];
  if (ts.isVariableDeclaration(node)) return [node, parent.parent];
  if (ts.isExportSpecifier(node))
    return node.parent.elements.length === 1 ? [node, parent.parent] : [node];
  if (ts.isNamespaceExport(node) || ts.isBinaryExpression(node)) return [parent];
  if (ts.isPropertyAccessExpression(node)) return [node];
  // The function of `const run = () => {}`, or the type of `run: () => void`.
  const isAnonymous =
    ts.isArrowFunction(node) || ts.isFunctionExpression(node) || ts.isFunctionTypeNode(node);
  const isNamedByParent =
    ts.isVariableDeclaration(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isPropertySignature(parent);
  return isAnonymous && isNamedByParent ? [node, ...listHosts(parent)] : [node];
}

function fromNamedTag(source: string): ParsedComment {
  const { text, default: value } = parseNamed(source);
  return { text, tags: value ? [{ name: 'default', text: value }] : [] };
}

/** What a function's comment says of one of its parameters, or of a type parameter. */
export function findNamedTag(
  owner: ParsedComment | undefined,
  name: string,
  kinds: RegExp,
): ParsedComment | undefined {
  const tag = owner?.tags.find(
    (each) => kinds.test(each.name) && parseNamed(each.text).name === name,
  );
  return tag && fromNamedTag(tag.text);
}

export const PARAMETER_TAG: RegExp = /^(param|arg|argument)$/;

function read(node: ts.Node): ParsedComment | undefined {
  // In JavaScript, a type and its properties are declared by a comment.
  if (ts.isJSDocPropertyLikeTag(node)) {
    const [tag] = parseComment(`/** ${node.getText()} */`).tags;
    return tag && fromNamedTag(tag.text);
  }
  if (ts.isJSDocTypedefTag(node) || ts.isJSDocCallbackTag(node)) {
    const { text, tags } = parseComment(node.parent.getText());
    const own = findNamedTag({ text, tags }, node.name?.text ?? '', /^(typedef|callback)$/);
    return { text: text || (own?.text ?? ''), tags };
  }
  for (const host of listHosts(node)) {
    const comment = readCommentAt(node.getSourceFile(), host.pos);
    if (comment) return comment;
  }
  if (ts.isParameter(node))
    return findNamedTag(findComment(node.parent), node.name.getText(), PARAMETER_TAG);
  return ts.isTypeParameterDeclaration(node)
    ? findNamedTag(findComment(node.parent), node.name.text, /^(template|typeParam)$/)
    : undefined;
}

const known = new WeakMap<ts.Node, ParsedComment | undefined>();

export function findComment(declaration: ts.Node): ParsedComment | undefined {
  if (!known.has(declaration)) known.set(declaration, read(declaration));
  return known.get(declaration);
}

export function hasTag(symbol: { declarations?: ts.Node[] }, names: RegExp): boolean {
  return (symbol.declarations ?? []).some((node) =>
    findComment(node)?.tags.some(({ name }) => names.test(name)),
  );
}

export const HIDING_TAG: RegExp = /^(ignore|internal|private|hidden)$/;
