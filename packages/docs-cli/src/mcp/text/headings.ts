export interface Heading {
  depth: number;
  /** Its anchor, where the page's details have it. */
  id?: string;
  text: string;
  /** Where its line starts in the Markdown. */
  start: number;
}

export interface Line {
  text: string;
  start: number;
  /** The line that opened the block of code which is open after this one. */
  fence?: string;
}

/** The lines of Markdown, each with whether it leaves a fence open. */
export function listLines(markdown: string): Line[] {
  let fence: string | undefined;
  let start = 0;
  return markdown.split('\n').map((text) => {
    const [, mark, rest] = /^ *(`{3,}(?=[^`]*$)|~{3,})(.*)/.exec(text) ?? [];
    if (mark && fence === undefined) fence = text;
    else if (mark?.startsWith(getFenceMark(fence ?? '').trim()) && !rest?.trim()) fence = undefined;
    const line = { text, start, fence };
    start += text.length + 1;
    return line;
  });
}

/** What closes a fence. */
export const getFenceMark = (opening: string): string => /^ *[`~]+/.exec(opening)?.[0] ?? '';

const toKey = (text: string) => text.replace(/\]\([^)]*\)|[^\p{L}\p{N}]/gu, '').toLowerCase();

/** A twin's headings below its title. It has no anchors, so each is told by its text and its order. */
export function listHeadings(twin: string, known: [id: string, text: string][]): Heading[] {
  const unused = known.map(([id, text]) => ({ id, key: toKey(text) }));
  return listLines(twin).flatMap(({ text: line, start, fence }) => {
    const [, marks, text = ''] = /^ {0,3}(#{1,6}) (.*)/.exec(line) ?? [];
    if (!marks || fence !== undefined || start === 0) return [];
    const own = toKey(text);
    let at = unused.findIndex(({ key }) => key === own);
    // A badge follows the text.
    if (unused[0]?.key && own.startsWith(unused[0].key) && text.endsWith(')')) at = 0;
    return {
      depth: marks.length,
      id: at < 0 ? undefined : unused.splice(at, 1)[0]?.id,
      text,
      start,
    };
  });
}

/** A heading with all that is under it, or nothing if there is no such heading. */
export function cutSection(twin: string, headings: Heading[], id: string): string | undefined {
  const heading = headings.find((each) => each.id === id);
  if (!heading) return undefined;
  const next = headings.find(({ start, depth }) => start > heading.start && depth <= heading.depth);
  return twin.slice(heading.start, next?.start).trim();
}
