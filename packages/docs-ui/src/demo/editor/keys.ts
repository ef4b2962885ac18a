import { getKeyCode } from '../../base/keyboard.js';

const INDENT = '  ';

/** Text to put in place of a range, and what to select afterwards if not the end of it. */
export interface Change {
  range: [number, number];
  text: string;
  selection?: [number, number];
}

/** What Tab, Shift + Tab and Enter do to code with this selection. */
export function getChange(
  key: 'indent' | 'outdent' | 'newline',
  code: string,
  start: number,
  end: number,
): Change {
  const lineStart = code.slice(0, start).lastIndexOf('\n') + 1;
  if (key === 'newline') {
    const before = code.slice(lineStart, start);
    const indent = /^[ \t]*/.exec(before)?.[0] ?? '';
    return { range: [start, end], text: `\n${indent}${/[{[(]$/.test(before) ? INDENT : ''}` };
  }
  if (key === 'indent' && start === end) return { range: [start, end], text: INDENT };

  // A selection that ends with a line feed does not include the line after it.
  const last = end > start && code[end - 1] === '\n' ? end - 1 : end;
  const lineEnd = `${code}\n`.indexOf('\n', last);
  const lines = code.slice(lineStart, lineEnd);
  const text =
    key === 'indent' ? lines.replace(/^(?=.)/gm, INDENT) : lines.replace(/^( {1,2}|\t)/gm, '');
  const newEnd = Math.max(lineStart, end + text.length - lines.length);
  return {
    range: [lineStart, lineEnd],
    text,
    selection: [start === end ? newEnd : lineStart, newEnd],
  };
}

/** Which way a key press goes through the history, if it does. */
export function getHistoryKey(
  event: Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>,
): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = getKeyCode(event);
  if (letter === 'KeyZ') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'KeyY' && event.ctrlKey ? 'redo' : undefined;
}
