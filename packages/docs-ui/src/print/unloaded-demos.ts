/** A blank band higher than this is a part that has yet to be drawn, such as a chart. */
const MAX_BLANK = 100;

const isInk = (element: Element) =>
  element.matches('img, input, textarea, path, rect, circle') ||
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');

/** Whether the server's render shows the demo, and not just the room for it. */
function isDrawn(render: Element): boolean {
  const boxes = [...render.querySelectorAll('*')]
    .filter(isInk)
    .map((element) => element.getBoundingClientRect())
    .filter(({ height }) => height > 0)
    .sort((a, b) => a.top - b.top);
  const frame = render.getBoundingClientRect();
  let reached = frame.top;
  for (const { top, bottom } of boxes) {
    if (top - reached > MAX_BLANK) return false;
    reached = Math.max(reached, bottom);
  }
  return boxes.length > 0 && frame.bottom - reached <= MAX_BLANK;
}

/** Has a note printed in place of each demo that would be an empty box. */
export function markUnloadedDemos(note: string): void {
  for (const stage of document.querySelectorAll<HTMLElement>('.vt-demo .vt-stage')) {
    const render = stage.querySelector(':scope > .vt-static');
    if (render && !isDrawn(render)) stage.dataset.printNote = note;
    else delete stage.dataset.printNote;
  }
}
