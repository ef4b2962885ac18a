import type { Root } from 'mdast';
import type { Construct, Extension, TokenizeContext } from 'micromark-util-types';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { lineAt } from '../base/files/read-text.js';
import { formatCount, LIMITS } from '../base/limits.js';
import { listNodes } from './list-nodes.js';
import { countLineFeeds, lineOf } from './problems.js';

const MAX_DEPTH = LIMITS.pageDepth;
/** The column past which a list or quote cannot start without being nested too deeply to parse. */
const MAX_CONTAINER_COLUMN = 4 * MAX_DEPTH;
const MANY_BULLETS = new RegExp(`(?:[-*][ \\t]+){${MAX_DEPTH}}`, 'y');
const MARK = /[*_]+|./y;
const CONTAINER_START = />|(?:[-*+]|\d{1,9}[.)])(?=\s|$)/y;
const UNDERLINE = /(?:=+|-+)[ \t]*$/my;
const BARE_ADDRESS = /(?:https?:\/\/|www\.)\S{100,}/gi;
const ADDRESS_PUNCTUATION = /(?:[!"')*,.:;?_~\]]|&[a-z]+;)+/gi;
/** A line, the rule under it, and the lines after that until one could start something else. */
const TABLE =
  /.*\n[ \t>]*((?=.*\|)[-|: \t]+)$((?:\n[ \t>]*(?![-+*] |\d+[.)] |```|~~~|:::|\{\{)[^\s>#<].*)*)/my;
const SPLIT_HINT = 'Split it into several pages.';

/** Ends the parsing of a page at once. */
function overLimit(line: number, message: string, hint: string): ProblemError {
  return new ProblemError({ code: 'limit', line, message, hint });
}

/** Refuses from its text alone a page that would take the parser minutes, or gigabytes. */
export function checkSize(source: string): void {
  const counted: [pattern: RegExp, limit: number, what: string][] = [
    [/\n(?!$)/g, LIMITS.pageLines - 1, `${formatCount(LIMITS.pageLines)} lines`],
    [/[*_`[<>|&\\]/g, LIMITS.pageMarks, `${formatCount(LIMITS.pageMarks)} formatting marks`],
  ];
  for (const [pattern, limit, what] of counted) {
    for (let count = 1; pattern.test(source); count += 1) {
      if (count <= limit) continue;
      throw overLimit(
        lineAt(source, pattern.lastIndex),
        `The page has more than ${what}.`,
        SPLIT_HINT,
      );
    }
  }

  for (const { 0: address, index } of source.matchAll(BARE_ADDRESS)) {
    const runs = address.match(ADDRESS_PUNCTUATION) ?? [];
    if (runs.every((run) => run.length <= LIMITS.addressPunctuation)) continue;
    throw overLimit(
      lineAt(source, index),
      `A web address has more than ${LIMITS.addressPunctuation} punctuation marks in a row.`,
      'End the address with a space.',
    );
  }
}

/** A short row is filled up to its table's width, so the text does not tell how many cells there are. */
export function checkCells(tree: Root): void {
  let cells = 0;
  for (const table of listNodes(tree)) {
    if (table.type !== 'table') continue;
    cells += table.children.length * (table.align?.length ?? 1);
    if (cells > LIMITS.pageCells) throw tooManyCells(lineOf(table));
  }
}

export function checkDepth(depth: number, line: number): void {
  if (depth > MAX_DEPTH) throw tooDeep(line);
}

interface Tree {
  position?: { start: { line: number } };
  type: string;
  children?: Tree[];
}

export function checkTreeDepth(node: Tree, depth = 0): void {
  checkDepth(depth, lineOf(node));
  node.children?.forEach((child) => checkTreeDepth(child, depth + 1));
}

/** Stops the tokenizer before it spends minutes on a page that would be refused anyway. */
export function limitsSyntax(source: string): Extension {
  const marks = new WeakMap<TokenizeContext, number>();
  // By their offsets, as the tokenizer tries each more than once.
  const containers = new Set<number>();
  function countContainer(context: TokenizeContext, pattern: RegExp) {
    const { line, offset } = context.now();
    pattern.lastIndex = offset;
    if (!pattern.test(source) || containers.add(offset).size <= LIMITS.pageContainers) return;
    const message = `The page has more than ${formatCount(LIMITS.pageContainers)} lists, quotes and underlined headings.`;
    throw overLimit(line, message, SPLIT_HINT);
  }

  let cells = 0;
  let lastTable = 0;
  /** A table takes the parser quadratic time, so one that is plainly too large is refused at its head. */
  function countCells(context: TokenizeContext) {
    const { line, offset } = context.now();
    TABLE.lastIndex = offset;
    const [, rule, rows = ''] = (line > lastTable && TABLE.exec(source)) || [];
    if (!rule) return;
    const count = countLineFeeds(rows);
    lastTable = line + 1 + count;
    cells += (1 + count) * (rule.match(/-+/g)?.length ?? 0);
    if (cells > LIMITS.pageCells) throw tooManyCells(line);
  }

  return {
    document: watch('>*+-0123456789[', (context) => {
      const { line, column, offset } = context.now();
      MANY_BULLETS.lastIndex = offset;
      if (column > MAX_CONTAINER_COLUMN || MANY_BULLETS.test(source)) throw tooDeep(line);
      countContainer(context, CONTAINER_START);
    }),
    flow: {
      ...watch('=-', (context) => countContainer(context, UNDERLINE)),
      null: [toWatcher(countCells)],
    },
    text: watch('*_~[]<', (context) => {
      MARK.lastIndex = context.now().offset;
      const count = (marks.get(context) ?? 0) + (MARK.exec(source)?.[0].length ?? 1);
      marks.set(context, count);
      if (count <= LIMITS.paragraphMarks) return;
      throw overLimit(
        context.now().line,
        `A paragraph has more than ${formatCount(LIMITS.paragraphMarks)} formatting marks.`,
        'Break it up with blank lines, or put it in a code fence.',
      );
    }),
  };
}

type See = (context: TokenizeContext) => void;

/** A construct that sees where it is tried, and never matches. */
function toWatcher(see: See): Construct {
  return {
    tokenize(_effects, _ok, nok) {
      see(this);
      return nok;
    },
  };
}

function watch(characters: string, see: See): Record<number, Construct> {
  return Object.fromEntries([...characters].map((text) => [text.charCodeAt(0), toWatcher(see)]));
}

/** The page's mistake that an error stands for. Nesting that no check foresaw runs the stack out. */
export function asProblemError(error: unknown): ProblemError | undefined {
  if (error instanceof RangeError && /call stack/i.test(error.message)) return tooDeep(1);
  return error instanceof ProblemError ? error : undefined;
}

function tooDeep(line: number): ProblemError {
  return overLimit(
    line,
    `The page is nested more than ${MAX_DEPTH} levels deep.`,
    'Flatten its lists, quotes, callouts or HTML.',
  );
}

function tooManyCells(line: number): ProblemError {
  return overLimit(
    line,
    `The page has more than ${formatCount(LIMITS.pageCells)} table cells.`,
    SPLIT_HINT,
  );
}
