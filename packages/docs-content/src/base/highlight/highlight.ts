import { readDiff } from './diff.js';
import { loadGrammar } from './grammar.js';
import { createLineReader, lineToHtml, type Line } from './line.js';
import { readShell } from './shell.js';

export interface Highlighted {
  /** In the format of `CodeBlock['html']`. */
  html: string;
  /** False when there is no grammar for the language, and the code is shown as plain text. */
  known: boolean;
}

const PLAIN = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'none', 'output']);
const SESSIONS = new Set(['console', 'shellsession', 'shell-session', 'terminal']);
const SHELLS = new Set(['shellscript', 'fish', 'powershell', 'nushell', 'bat']);

/** Highlights code. `marked` holds line numbers, from 1. */
export async function highlight(
  code: string,
  language: string,
  { marked = [] }: { marked?: number[] } = {},
): Promise<Highlighted> {
  const [, diff, inner = ''] = /^((?:diff|patch)(?:-|$))?(.*)/s.exec(language.toLowerCase()) ?? [];
  const grammar = await loadGrammar(SESSIONS.has(inner) ? 'shellscript' : inner);
  const texts = code.split('\n');

  let lines: Line[];
  if (diff) {
    lines = readDiff(texts, grammar);
  } else if (grammar && SHELLS.has(grammar.id)) {
    lines = readShell(texts, grammar);
  } else {
    const read = createLineReader(grammar);
    lines = texts.map((text) => ({ tokens: read(text) }));
  }

  const markedLines = new Set(marked);
  return {
    html: lines.map((line, index) => lineToHtml(line, markedLines.has(index + 1))).join('\n'),
    known: grammar !== undefined || PLAIN.has(inner),
  };
}
