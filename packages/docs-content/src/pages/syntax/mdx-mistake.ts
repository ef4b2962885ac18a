import type { Root } from 'mdast';
import { ProblemError } from '../../base/diagnostics/problem-error.js';

/** What the parser throws. */
interface ParserMessage extends Error {
  source?: string;
  reason?: string;
  line?: number;
}

export function isMdxMistake(error: unknown): error is ParserMessage {
  return error instanceof Error && Boolean((error as ParserMessage).source?.includes('mdx'));
}

const AS_TEXT = 'To show it as text, put it in backticks, or a backslash before';

/** What Markdown allows and MDX does not, by the line that the parser stops at. */
const HABITS: [line: RegExp, hint: string][] = [
  [/<!--/, 'Write a comment as {/* text */}.'],
  [/<(https?:|mailto:|[\w.+-]+@)/, 'Write a link as [text](address), or the address alone.'],
  [/<(br|hr|img|input|source|wbr)\b[^<>]*(?<!\/)>/, 'Close the tag with a slash, as in <br />.'],
];

function hintFor({ source = '', reason = '' }: ParserMessage, line: string): string {
  const habit = HABITS.find(([pattern]) => pattern.test(line))?.[1];
  if (habit) return habit;
  if (source.endsWith('esm')) {
    return 'Imports and exports are JavaScript with no types, and end at a blank line. Reword a sentence that starts with "import" or "export".';
  }
  if (source.endsWith('expression')) return `Braces hold JavaScript. ${AS_TEXT} the {.`;
  return /clos/.test(reason)
    ? `Close each tag where it was opened: in the same sentence, or on a line of its own. ${AS_TEXT} the <.`
    : `A < starts a JSX tag. ${AS_TEXT} it.`;
}

/** Runs the parser, and turns what it says of a mistake into a `ProblemError`. */
export function withMdxErrors(source: string, parse: () => Root): Root {
  try {
    return parse();
  } catch (message) {
    if (!isMdxMistake(message)) throw message;
    const { reason = '', cause } = message;
    // Of a tag that is never closed, only the words tell where it starts.
    const line = Number(/^Expected .*?\((\d+):\d+-/.exec(reason)?.[1] ?? message.line ?? 1);
    const detail = cause instanceof Error ? `: ${cause.message}` : '';
    const words = (reason.replace(/ with acorn/, '') + detail).replace(
      / \(\d+:\d+(-\d+:\d+)?\)/g,
      '',
    );
    throw new ProblemError({
      code: 'mdx',
      line,
      message: `This is not valid MDX. ${words.replace(/ \(note: .*\)$/, '')}.`,
      hint: hintFor(message, source.split('\n')[line - 1] ?? ''),
    });
  }
}
