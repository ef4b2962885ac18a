import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { FrontMatter } from './parsed-page.js';
import { countLineFeeds, type Problems } from './problems.js';

const QUOTE_HINT =
  'Write one "key: value" on each line. Put a value in quotes if it holds ": " or starts with a symbol: title: "A: B".';

/** Takes the front matter off a page. Blank lines stand in its place, so lines keep their numbers. */
export function splitFrontMatter(
  source: string,
  problems: Problems,
): { frontMatter: FrontMatter; body: string } {
  const none = { frontMatter: { components: [], hooks: [] }, body: source };
  const text = source.trimStart();
  if (/^\+\+\+[ \t]*\n/.test(text)) {
    problems.error(
      'front-matter',
      countLineFeeds(source.slice(0, -text.length)) + 1,
      'The front matter is TOML, and only YAML is read.',
      'Put it between two lines of ---, with one "key: value" on each line.',
    );
  }
  if (!/^---[ \t]*\n/.test(text)) return none;

  const lines = source.split('\n');
  const open = lines.findIndex((line) => line.trim() !== '');
  const close = lines.findIndex((line, index) => index > open && /^ ?(---|\.\.\.)\s*$/.test(line));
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
    frontMatter: { ...none.frontMatter, ...readYaml(yaml, open + 2, problems) },
    body: '\n'.repeat(close + 1) + lines.slice(close + 1).join('\n'),
  };
}

function readYaml(yaml: string, firstLine: number, problems: Problems): Partial<FrontMatter> {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => firstLine + Math.max(0, lineCounter.linePos(offset).line - 1);
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false, logLevel: 'error' });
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
  try {
    values = JSON.parse(JSON.stringify(document.toJS())) as Record<string, unknown>;
  } catch {
    fail(firstLine, 'a value that starts with * is an alias, and one cannot be expanded');
    return {};
  }

  for (const { key, value } of document.contents.items) {
    const name = String(key);
    const field = FIELDS.find((known) => known.name.toLowerCase() === name.toLowerCase());
    if (!field) continue;
    const line = lineAt(key.range[0]);
    if (field.name !== name) {
      problems.warn(
        'front-matter',
        line,
        `The key "${name}" has no effect.`,
        `Write it as "${field.name}".`,
      );
      continue;
    }
    const node = resolve(value, document);
    const isEmpty = node === null || (isScalar(node) && ['', '~'].includes(node.source ?? ''));
    const result = isEmpty ? undefined : field.read(node, document);
    if (result === undefined) delete values[name];
    else values[name] = result;
    if (result === undefined && !isEmpty) {
      problems.error(
        'front-matter',
        line,
        `"${name}" in the front matter must be ${field.expected}.`,
        `Write it like this: ${name}: ${field.example}`,
      );
    }
  }
  return values;
}

const FIELDS = [
  { name: 'title', read: readText, expected: 'text', example: '"Getting started"' },
  { name: 'description', read: readText, expected: 'text', example: '"What the page covers."' },
  { name: 'components', read: readNames, expected: 'a list of names', example: 'Button, Menu' },
  { name: 'hooks', read: readNames, expected: 'a list of names', example: 'useMenu, useTabs' },
  { name: 'tabs', read: readFlag, expected: 'true or false', example: 'true' },
  { name: 'disableAd', read: readFlag, expected: 'true or false', example: 'true' },
];

function resolve(node: unknown, document: Document): unknown {
  return isAlias(node) ? node.resolve(document) : node;
}

/** The text as written, so that `1.10` does not become the number 1.1. */
function readText(node: unknown): string | undefined {
  return isScalar(node) ? node.source?.trim() : undefined;
}

function readNames(node: unknown, document: Document): string[] | undefined {
  const texts = (isSeq(node) ? node.items : [node]).map((item) =>
    readText(resolve(item, document)),
  );
  if (texts.includes(undefined)) return undefined;
  const names = texts.join(',').split(/[,，]/);
  return [...new Set(names.map((name) => name.trim()).filter(Boolean))];
}

function readFlag(node: unknown): boolean | undefined {
  return isScalar(node) && typeof node.value === 'boolean' ? node.value : undefined;
}
