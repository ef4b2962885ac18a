import type { Note } from './source/notes.js';
import type { Written } from './write/write-site.js';

export const REPORT_FILE = 'imported/notes.txt';
const PLACES_SHOWN = 3;

export interface ImportResult extends Written {
  tool: string;
  /** Translations count too. */
  pages: number;
  /** Those that hold no note to act on. */
  finishedPages: number;
  redirects: number;
  /** In order of file and line. A file is named from the new site's folder. */
  notes: Note[];
}

const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const placeOf = ({ file, line }: Note) => `${file}:${line}`;

/** Notes quote the author's text, which must not move the cursor or reorder the line. */
const toLine = (text: string) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');

export const formatNote = (note: Note): string => toLine(`${placeOf(note)}: ${note.message}`);

/** Changes of one kind share a line. */
function formatChanges(notes: Note[]): string[] {
  return [...new Set(notes.map(({ message }) => message))].map((message) => {
    const places = notes.filter((note) => note.message === message).map(placeOf);
    const more = places.length > PLACES_SHOWN ? ` and ${places.length - PLACES_SHOWN} more` : '';
    return toLine(`${places.slice(0, PLACES_SHOWN).join(', ')}${more}: ${message}`);
  });
}

/** Text for a terminal. */
export function formatSummary(result: ImportResult): string {
  const { tool, pages, finishedPages, redirects, notes, kept, packages, changed } = result;
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? `${title}\n${lines.map((line) => `  ${line}\n`).join('')}\n` : '';
  const outcome = [
    `✓ Imported ${plural(pages, 'page')} and ${plural(redirects, 'redirect')} from ${tool}.`,
    `${finishedPages} of the pages need no edit.`,
    packages.length > 0 && `Added to package.json: ${packages.join(', ')}.`,
    notes.length > 0 && `Every note is in ${REPORT_FILE}.`,
    changed === 0 && 'No file changed.',
  ];
  return (
    section('Changed on the way:', formatChanges(notes.filter(({ level }) => level === 'change'))) +
    section('To do by hand:', notes.filter(({ level }) => level === 'todo').map(formatNote)) +
    section('Kept as you changed them (--force replaces them):', kept.map(toLine)) +
    outcome.filter(Boolean).join('\n  ')
  );
}
