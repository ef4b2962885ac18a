import type { AdLayout } from '../types.js';

let layoutDraw: number | undefined;

/** One draw serves the whole visit, so the ad keeps its look from page to page. */
export function visitLayout(inlineShare: number): AdLayout {
  layoutDraw ??= Math.random();
  return layoutDraw < inlineShare ? 'inline' : 'image';
}

const queue: (() => void)[] = [];

/** Runs `start` once no earlier slot is mounted. Returns the function that gives up the place. */
export function claimPage(start: () => () => void): () => void {
  let stop: (() => void) | undefined;
  const begin = () => {
    stop ??= start();
  };
  // Deferred, so that the mount which Strict Mode undoes at once makes no request.
  const advance = () => void Promise.resolve().then(() => queue[0]?.());
  queue.push(begin);
  advance();
  return () => {
    queue.splice(queue.indexOf(begin), 1);
    stop?.();
    advance();
  };
}
