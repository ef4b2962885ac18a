import ts from 'typescript';
import { parseQuietly } from '../../modules/scripts.js';
import { isStoriesFile } from '../../modules/storybook/specifiers.js';
import { findDefaultExport } from '../../modules/syntax/default-export.js';
import { listNamedExports, type Imported } from '../../modules/syntax/top-level.js';
import { mergeDeep, readConstant, valueAt, type Json, type JsonObject } from './constants.js';
import { createEvaluator, findField, type Evaluate, type Value } from './values.js';

export interface Story {
  exportName: string;
  /** Its name in the file, or what the file passes on from another. */
  exported: ts.Identifier | Imported;
  /** The meta first, and the story itself last. A later one overrides an earlier. */
  layers: Value[];
  /** What a heading calls it. */
  title: string;
  /** Markdown. */
  description?: string;
  /** Whether its author keeps it out of the docs, by a tag or a parameter. */
  isHidden: boolean;
}

/** A file in Component Story Format. */
export interface StoryFile {
  syntax: ts.SourceFile;
  meta: Value;
  title?: string;
  description?: string;
  stories: Story[];
}

/** The constant parts of an annotation such as `parameters`, merged over some layers. */
export function readMerged(layers: Value[], key: string, evaluate: Evaluate): JsonObject {
  return mergeDeep(layers.map((layer) => readConstant(findField(layer, key), evaluate, true)));
}

/** `WithIcon` gives "With icon", and `RTLSupport` "RTL support". */
function toWords(name: string): string {
  const words = name.match(/\p{Lu}{2,}(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}|\d+/gu) ?? [name];
  const text = words.map((word) => (/^\p{Lu}+$/u.test(word) ? word : word.toLowerCase())).join(' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The documentation comment of the statement that holds a node, without its tags. */
export function readComment(node: ts.Node): string | undefined {
  const { text } = node.getSourceFile();
  const statement = ts.findAncestor(node, ({ parent }) => !!parent && ts.isSourceFile(parent));
  const range = statement && ts.getLeadingCommentRanges(text, statement.pos)?.at(-1);
  if (!range || !text.startsWith('/**', range.pos)) return undefined;
  if (/\n\s*\n/.test(text.slice(range.end, statement.getStart()))) return undefined;
  const lines = text.slice(range.pos + 3, range.end - 2).replace(/^[ \t]*\* ?/gm, '');
  return lines.replace(/^\s*@\w[^]*/m, '').trim() || undefined;
}

const asText = (value: Json | undefined) =>
  (typeof value === 'string' && value.trim()) || undefined;

/** `includeStories` and `excludeStories` take a list of names, or a regular expression. */
function matches(filter: ts.Node, name: string, evaluate: Evaluate): boolean | undefined {
  const { node } = evaluate(filter);
  if (!ts.isRegularExpressionLiteral(node)) {
    const names = readConstant(filter, evaluate);
    return Array.isArray(names) ? names.includes(name) : undefined;
  }
  const end = node.text.lastIndexOf('/');
  try {
    return new RegExp(node.text.slice(1, end), node.text.slice(end + 1)).test(name);
  } catch {
    return undefined;
  }
}

/** Nothing for a script that is no file of stories. */
export function readStories(syntax: ts.SourceFile, evaluate: Evaluate): StoryFile | undefined {
  const exports = [...listNamedExports(syntax)].filter(([name]) => !/^(default$|__)/.test(name));
  const isNamedSo = isStoriesFile(syntax.fileName);
  const exported = findDefaultExport(syntax);
  const byDefault = exported && evaluate(exported);
  const valueOf = (each: ts.Identifier | Imported) =>
    evaluate('specifier' in each ? each.node : each);
  const made = /\.story\s*[(<]/.test(syntax.text)
    ? exports.map(([, each]) => valueOf(each).layers).find((layers) => layers && layers.length > 1)
    : undefined;
  const isObject = byDefault && ts.isObjectLiteralExpression(byDefault.node);
  const meta =
    made?.[0] ?? (isObject || (isNamedSo && !byDefault?.isFunction) ? byDefault : undefined);
  if (!meta) return undefined;

  const constantOf = (value: Value, key: string) => readConstant(findField(value, key), evaluate);
  const [include, exclude] = ['includeStories', 'excludeStories'].map((key) =>
    findField(meta, key),
  );
  const stories = exports.flatMap(([exportName, each]): Story[] => {
    const value = valueOf(each);
    if (made && (value.layers?.length ?? 0) < 2) return [];
    if (include && matches(include, exportName, evaluate) === false) return [];
    if (exclude && matches(exclude, exportName, evaluate)) return [];
    if (!value.fields && readConstant(value.node, evaluate) !== undefined) return [];

    const layers = value.layers ?? [meta, value];
    const own = layers.at(-1) ?? value;
    const tags = layers.flatMap((layer) => constantOf(layer, 'tags') ?? []);
    const isOff = (tag: string) => tags.lastIndexOf(`!${tag}`) > tags.lastIndexOf(tag);
    const described = valueAt(readMerged([own], 'parameters', evaluate), 'docs.description.story');
    const parameters = readMerged(layers, 'parameters', evaluate);
    return [
      {
        exportName,
        exported: each,
        layers,
        title:
          asText(constantOf(own, own.isFunction ? 'storyName' : 'name')) ?? toWords(exportName),
        description: asText(described) ?? readComment('specifier' in each ? each.node : each),
        isHidden: isOff('autodocs') || valueAt(parameters, 'docs.disable') === true,
      },
    ];
  });

  const described = valueAt(
    readMerged([meta], 'parameters', evaluate),
    'docs.description.component',
  );
  const title = asText(constantOf(meta, 'title'));
  return { syntax, meta, title, description: asText(described) ?? readComment(meta.node), stories };
}

/** The stories that a file shows when a page names it alone. One that is hidden shows only by its name. */
export function listShownStories(path: string, text: string): Story[] | undefined {
  const syntax = parseQuietly(path, text);
  const stories = syntax && readStories(syntax, createEvaluator())?.stories;
  const shown = stories?.filter(({ isHidden }) => !isHidden);
  return shown?.length ? shown : stories;
}
