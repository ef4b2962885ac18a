export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The text, or a range of it, after the edits. An edit inside another one has no effect. */
export function applyEdits(
  source: string,
  edits: Edit[],
  from = 0,
  to: number = source.length,
): string {
  const isInsertion = (edit: Edit) => Number(edit.start === edit.end);
  const ordered = edits
    .filter((edit) => edit.start >= from && edit.end <= to)
    .sort((a, b) => a.start - b.start || isInsertion(b) - isInsertion(a) || b.end - a.end);

  let result = '';
  let position = from;
  for (const edit of ordered) {
    if (edit.start < position && edit.end <= position) continue;
    result += source.slice(position, Math.max(position, edit.start)) + edit.text;
    position = edit.end;
  }
  return result + source.slice(position, to);
}
