// `next build` has no API, and tells how it is going only in words.
import { stripVTControlCharacters } from 'node:util';
import { FOLDER_IN_USE } from './kept-files.js';

/** What tells an author nothing: Next's own stack, our options, its steps and its table of routes. */
const NOISE = [
  /^\s*$/,
  /^\s+at .*(node_modules|node:|<anonymous>|ignore-listed)/,
  /^- Experiments|^ {2}[⨯✓·] \w+(:.*)?$/,
  /Running next\.config|validation of types|TypeScript config validation/,
  /^▲ Next\.js|Creating an optimized|Compiled successfully|to filesystem cache|filesystem cache database/,
  /Collecting page data|Generating static pages|Finalizing page optimization/,
  /^Route \(app\)|^[┌├│└○●]|^ {2}[├└] [○●]/,
];

/** A fault in the site's own code, which no second try would mend. */
const FAULT_OF_THE_SITE =
  /Turbopack build failed with|Error occurred prerendering|Failed to load next\.config/;
const NO_ROOM = /ENOSPC|EDQUOT|EFBIG|No space left on device|quota exceeded|File too large/;

export function isNoise(line: string): boolean {
  const text = stripVTControlCharacters(line);
  return !process.env.VITRINE_DEBUG && NOISE.some((noise) => noise.test(text));
}

/** How many pages Next has rendered, and of how many, if a line says so. */
export function readProgress(line: string): [done: number, total: number] | undefined {
  const match = /Generating static pages.*\((\d+)\/(\d+)\)/.exec(line);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export type Outcome = 'built' | 'no room' | 'killed' | 'refused' | 'crashed';

export function readOutcome(code: number | null, signal: string | null, errors: string[]): Outcome {
  const said = (pattern: RegExp) => errors.some((line) => pattern.test(line));
  if (code === 0) return 'built';
  if (said(NO_ROOM) || signal === 'SIGXFSZ') return 'no room';
  if (signal === 'SIGKILL') return 'killed';
  return said(FAULT_OF_THE_SITE) || said(FOLDER_IN_USE) ? 'refused' : 'crashed';
}
