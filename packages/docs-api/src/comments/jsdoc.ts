import ts from 'typescript';
import type { LibraryContext } from '../context.js';
import { findComment, HIDING_TAG, PARAMETER_TAG } from './find-comment.js';
import { resolveTarget, writeLinks } from './links.js';
import { parseNamed, splitType, type Tag } from './tags.js';

/** Markdown, with its links written. */
export interface JsDoc {
  /** The comment, then what its tags say of parameters, results and examples. */
  text: string;
  default?: string;
  deprecated?: string;
  returns?: string;
  hidden: boolean;
  tags: Tag[];
}

const INHERIT = /\{@inheritDoc\s*([^\s}]*)\s*\}/i;
/** A note for the library's maintainers, with the lines that carry on its sentence. */
const NOTE =
  /(```[^]*?```)|^[ \t/]*(?:TODO|FIXME)\b[^:\n]{0,20}:.*(?:\n *[a-z(].*)*\n?| ?\(TODO\b[^)]*\)/gm;

/** The same member in what a class or an interface extends. */
function listOverridden(node: ts.Node, { checker }: LibraryContext): ts.Node[] {
  const { name } = node as ts.NamedDeclaration;
  const { heritageClauses = [] } = (node.parent ?? {}) as Partial<ts.InterfaceDeclaration>;
  return [...heritageClauses]
    .flatMap(({ types }) => types)
    .flatMap(
      (base) =>
        checker.getTypeAtLocation(base).getProperty(name?.getText() ?? '')?.declarations ?? [],
    );
}

/** A declaration's comment as tags, its text first, with what it inherits. */
function listTags(node: ts.Node, context: LibraryContext, seen: ts.Node[] = []): Tag[] {
  if (seen.includes(node)) return [];
  const comment = findComment(node);
  const link = (text: string) => writeLinks(text, context, node).replace(NOTE, '$1').trim();
  const own = [{ name: '', text: comment?.text ?? '' }, ...(comment?.tags ?? [])];
  const tag = own.find(({ name }) => /^inheritDoc$/i.test(name));
  const target = tag?.text ?? INHERIT.exec(comment?.text ?? '')?.[1];
  const sources = target
    ? (resolveTarget(target, context, node)?.declarations ?? [])
    : listOverridden(node, context).filter(
        // One that is described anew may have another default too.
        (base) => !comment?.text || target === '' || findComment(base)?.text === comment.text,
      );
  const inherited = sources.flatMap((each) => listTags(each, context, [...seen, node]));
  const text = inherited.find(({ name, text: each }) => name === '' && each)?.text;
  const lead = own[0]?.text || (target === undefined ? (text ?? '') : '{@inheritDoc}');
  // One that leads nowhere still says where to look.
  const filled = lead.replace(INHERIT, () => text ?? (target ? `See {@link ${target}}.` : ''));
  return [
    { name: '', text: link(filled) },
    ...own
      .slice(1)
      .map(({ name, text: each }) => ({ name, text: name === 'example' ? each : link(each) })),
    ...inherited.filter(
      ({ name }) => !own.some((each) => each.name === name) && !(comment && HIDING_TAG.test(name)),
    ),
  ];
}

function toExample(text: string): string {
  if (text.includes('```')) return text;
  const [, caption, code = text] = /^<caption>(.*?)<\/caption>\s*([^]*)/.exec(text) ?? [];
  return `${caption ? `${caption}\n\n` : ''}\`\`\`tsx\n${code}\n\`\`\``;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** With `isCallback`, the tags for parameters and the result join the text, as they have no rows. */
export function readJsDoc(
  nodes: readonly ts.Node[] | undefined,
  context: LibraryContext,
  isCallback = false,
): JsDoc {
  return toJsDoc(
    [...new Set(nodes)].flatMap((node) => listTags(node, context)),
    isCallback,
  );
}

function toJsDoc(tags: Tag[], isCallback = false): JsDoc {
  const all = (names: RegExp): string[] => [
    ...new Set(tags.filter(({ name }) => names.test(name)).map(({ text }) => text)),
  ];
  const [returns] = all(/^returns?$/).map((text) => splitType(text)[1].replace(/^- /, ''));
  const signature = [
    ...all(PARAMETER_TAG)
      .map(parseNamed)
      .flatMap(({ name, text }) => (text ? `- \`${name}\`: ${oneLine(text)}` : [])),
    ...(returns ? [`- Returns: ${oneLine(returns)}`] : []),
  ];
  const paragraphs = [
    ...all(/^(|summary|description|remarks)$/),
    isCallback ? signature.join('\n') : '',
    ...all(/^throws$/).map((text) => `Throws: ${text.replace(/^\{(.*?)\}/, '`$1`')}`),
    ...all(/^see$/)
      .filter(Boolean)
      .map((text) => (/^(see|check)\b/i.test(text) ? text : `See ${text}`)),
    ...all(/^example$/)
      .filter(Boolean)
      .map(toExample),
  ];
  return {
    text: paragraphs.filter(Boolean).join('\n\n'),
    default: all(/^default(Value)?$/)[0],
    deprecated: all(/^deprecated$/)[0],
    returns,
    hidden: all(HIDING_TAG).length > 0,
    tags,
  };
}
