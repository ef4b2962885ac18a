export interface ScrollPosition {
  /** Each heading's distance from the top of the screen, in the page's order. */
  headings: { id: string; top: number }[];
  /** A heading at or above this line has been reached. */
  line: number;
  atTop: boolean;
  atBottom: boolean;
  /** The id that the address points at. */
  targetId?: string;
}

/** The section that the reader is in: none in the introduction. */
export function getActiveHeading(position: ScrollPosition): string | undefined {
  const { headings, line, atTop, atBottom, targetId } = position;
  if (atBottom) {
    // The last sections may be too short ever to reach the line.
    const target = headings.find(({ id, top }) => id === targetId && top >= 0);
    if (target) return target.id;
    if (!atTop) return headings.at(-1)?.id;
  }
  return headings.findLast(({ top }) => top <= line)?.id;
}
