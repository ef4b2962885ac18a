import type { Construct, Extension, TokenizeContext } from 'micromark-util-types';
import { lineOf } from './problems.js';

const MAX_PAGE_BYTES = 2_000_000;
const MAX_DEPTH = 100;
/** The column past which a list or quote cannot start without being nested too deeply to parse. */
const MAX_CONTAINER_COLUMN = 4 * MAX_DEPTH;
const MANY_BULLETS = new RegExp(`(?:[-*][ \\t]+){${MAX_DEPTH}}`, 'y');
const MARK = /[*_]+|./y;
/** Pairing these marks takes quadratic time in the worst case. */
const MAX_MARKS_IN_PARAGRAPH = 2000;

/** Ends the parsing of a page at once. */
export class LimitError extends Error {
  readonly line: number;
  readonly hint: string;

  constructor(line: number, message: string, hint: string) {
    super(message);
    this.line = line;
    this.hint = hint;
  }
}

export function checkSize(source: string): void {
  if (Buffer.byteLength(source) <= MAX_PAGE_BYTES) return;
  throw new LimitError(
    1,
    `The page is larger than ${MAX_PAGE_BYTES / 1e6} MB.`,
    'Split it into several pages, and keep images in files of their own.',
  );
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
  return {
    document: watch('>*+-0123456789[', (context) => {
      const { line, column, offset } = context.now();
      MANY_BULLETS.lastIndex = offset;
      if (column > MAX_CONTAINER_COLUMN || MANY_BULLETS.test(source)) throw tooDeep(line);
    }),
    text: watch('*_~[]<', (context) => {
      MARK.lastIndex = context.now().offset;
      const count = (marks.get(context) ?? 0) + (MARK.exec(source)?.[0].length ?? 1);
      marks.set(context, count);
      if (count <= MAX_MARKS_IN_PARAGRAPH) return;
      throw new LimitError(
        context.now().line,
        `A paragraph has more than ${MAX_MARKS_IN_PARAGRAPH} formatting marks.`,
        'Break it up with blank lines, or put it in a code fence.',
      );
    }),
  };
}

/** Constructs that see each of the characters and never match. */
function watch(
  characters: string,
  see: (context: TokenizeContext) => void,
): Record<number, Construct> {
  const construct: Construct = {
    tokenize(_effects, _ok, nok) {
      see(this);
      return nok;
    },
  };
  return Object.fromEntries([...characters].map((text) => [text.charCodeAt(0), construct]));
}

/** The limit that an error stands for. Nesting that no check foresaw runs the stack out. */
export function asLimitError(error: unknown): LimitError | undefined {
  if (error instanceof RangeError && /call stack/i.test(error.message)) return tooDeep(1);
  return error instanceof LimitError ? error : undefined;
}

function tooDeep(line: number): LimitError {
  return new LimitError(
    line,
    `The page is nested more than ${MAX_DEPTH} levels deep.`,
    'Flatten its lists, quotes, callouts or HTML.',
  );
}
