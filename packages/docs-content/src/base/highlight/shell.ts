import type { Grammar } from './grammar.js';
import { createLineReader, type Line } from './line.js';

const PROMPT = '$ ';
const HEREDOC = /(?<!<)<<-?\s*['"]?([A-Za-z_]\w*)/;

/** Sets prompts apart from commands. Where there are prompts, the other lines are output. */
export function readShell(lines: string[], grammar: Grammar | undefined): Line[] {
  const read = createLineReader(grammar);
  let heredocEnd: string | undefined;
  let continued = false;
  let afterPrompt = false;

  return lines.map((text) => {
    if (heredocEnd !== undefined) {
      if (text.trim() === heredocEnd) heredocEnd = undefined;
      return { tokens: read(text) };
    }
    const prompted = text.startsWith(PROMPT);
    // An apostrophe in a program's output must not open a string.
    if (afterPrompt && !prompted && !continued && !text.startsWith('#')) {
      return { tokens: [{ text, className: '' }] };
    }
    afterPrompt ||= prompted;
    continued = text.endsWith('\\');
    heredocEnd = HEREDOC.exec(text)?.[1];
    if (!prompted) return { tokens: read(text) };
    return { tokens: [{ text: PROMPT, className: 'prompt' }, ...read(text.slice(PROMPT.length))] };
  });
}
