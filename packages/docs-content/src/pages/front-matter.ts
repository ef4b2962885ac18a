import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type Pair,
} from 'yaml';
import { joinsSolid } from '../base/join-lines.js';
import { frontMatterSchema } from './front-matter-keys.js';
import { createLineFinder, type FindLine } from './front-matter-lines.js';
import type { FrontMatter } from './parsed-page.js';
import { countLineFeeds, type Problems } from './problems.js';
import { removeRepeatedKeys } from './repeated-keys.js';

const QUOTE_HINT =
  'Write one "key: value" on each line. Put a value in quotes if it holds ": " or starts with a symbol: title: "A: B".';

/** The line of each key that Vitrine reads. */
export type KeyLines = Record<string, number>;

/** The indexes of the lines that open and close the front matter, each -1 if it is not there. */
export function findFrontMatter(lines: string[]): { open: number; close: number } {
  const open = lines.findIndex((line) => line.trim() !== '');
  if (lines[open]?.trim() !== '---') return { open: -1, close: -1 };
  const close = lines.findIndex((line, index) => index > open && /^ ?(---|\.\.\.)\s*$/.test(line));
  return { open, close };
}

/** Takes the front matter off a page. Blank lines stand in its place, so lines keep their numbers. */
export function splitFrontMatter(
  source: string,
  problems: Problems,
): { frontMatter: FrontMatter; keyLines: KeyLines; findLine: FindLine; body: string } {
  const keyLines: KeyLines = {};
  const none = {
    frontMatter: frontMatterSchema.parse({}),
    keyLines,
    findLine: () => 1,
    body: source,
  };
  const text = source.trimStart();
  if (/^\+\+\+[ \t]*\n/.test(text)) {
    problems.error(
      'front-matter',
      countLineFeeds(source.slice(0, -text.length)) + 1,
      'The front matter is TOML, and only YAML is read.',
      'Put it between two lines of ---, with one "key: value" on each line.',
    );
  }

  const lines = source.split('\n');
  const { open, close } = findFrontMatter(lines);
  if (open === -1) return none;
  if (close === -1) {
    // With no key after it, the line is a rule.
    if (/^[\w-]+:/.test(text.slice(3).trimStart())) {
      problems.error(
        'front-matter',
        open + 1,
        'The front matter is never closed.',
        'End it with a line of ---.',
      );
    }
    return none;
  }

  const yaml = lines
    .slice(open + 1, close)
    // YAML forbids indenting with tabs, which some editors do unasked.
    .map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length)))
    .join('\n');
  return {
    frontMatter: { ...none.frontMatter, ...readYaml(yaml, open + 2, keyLines, problems) },
    keyLines,
    body: '\n'.repeat(close + 1) + lines.slice(close + 1).join('\n'),
    findLine: createLineFinder(yaml, open + 2),
  };
}

function readYaml(
  yaml: string,
  firstLine: number,
  keyLines: KeyLines,
  problems: Problems,
): Partial<FrontMatter> {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => firstLine + Math.max(0, lineCounter.linePos(offset).line - 1);
  const document = parseDocument(yaml, {
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const fail = (line: number, cause: string) =>
    problems.error('front-matter', line, `The front matter is not valid: ${cause}.`, QUOTE_HINT);

  // One slip sets off several errors on its line, of which the first names the cause.
  const errors = new Map(document.errors.toReversed().map((e) => [lineAt(e.pos[0]), e.message]));
  errors.forEach((message, line) => fail(line, message));
  if (errors.size > 0 || document.contents === null) return {};
  if (!isMap(document.contents)) {
    fail(lineAt(document.contents.range[0]), 'it must be keys with values');
    return {};
  }

  let values: Record<string, unknown>;
  let conflicts: Pair[];
  try {
    conflicts = removeRepeatedKeys(document);
    values = JSON.parse(JSON.stringify(document.toJS())) as Record<string, unknown>;
  } catch {
    fail(firstLine, 'a value that starts with * is an alias, and one cannot be expanded');
    return {};
  }

  for (const { key } of conflicts) {
    problems.error(
      'front-matter',
      lineAt(isNode(key) ? key.range?.[0] : 0),
      `The front matter is not valid: it has "${String(key)}" twice, with different values.`,
      'Keep one of them.',
    );
  }

  for (const { key, value } of document.contents.items) {
    const name = String(key);
    const field = Object.entries(frontMatterSchema.shape).find(
      ([known]) => simplify(known) === simplify(name),
    );
    if (!field) continue;
    const line = lineAt(key.range[0]);
    const [known, schema] = field;
    if (known !== name) {
      problems.warn(
        'front-matter',
        line,
        `The key "${name}" has no effect.`,
        `Write it as "${known}".`,
      );
      continue;
    }
    keyLines[name] = line;
    const written = unfold(
      asWritten(value, document),
      yaml.slice(value?.range[0], value?.range[1]),
    );
    const isEmpty = value === null || written === '' || written === '~';
    const forms = isEmpty ? [] : [written, values[name]];
    const result = forms.map((form) => schema.safeParse(form)).find(({ success }) => success);
    if (result) values[name] = result.data;
    else delete values[name];
    if (result || isEmpty) continue;
    const { expected, example } = schema.meta() ?? {};
    problems.error(
      'front-matter',
      line,
      `"${name}" in the front matter must be ${expected}.`,
      `Write it like this: ${name}: ${example}`,
    );
  }
  return values;
}

const simplify = (key: string) => key.toLowerCase().replace(/[-_]/g, '');

/** YAML puts a space where a long value goes on in the next line, and Chinese has none there. */
function unfold(value: unknown, written: string): unknown {
  if (typeof value !== 'string' || !written.includes('\n')) return value;
  const ends = [...written.matchAll(/(\S)[ \t]*\n[ \t]*(?=(\S))/gu)];
  const folds = new Set(ends.map(([, before, after]) => `${before}${after}`));
  return value.replace(/(\S) (?=(\S))/gu, (all, before: string, after: string) =>
    folds.has(before + after) && joinsSolid(before, after) ? before : all,
  );
}

/** A scalar, or a list of them, as text, so that `1.10` does not become the number 1.1. */
function asWritten(node: unknown, document: Document): unknown {
  if (isAlias(node)) return asWritten(node.resolve(document), document);
  if (isSeq(node)) return node.items.map((item) => asWritten(item, document));
  return isScalar(node) ? node.source : null;
}
