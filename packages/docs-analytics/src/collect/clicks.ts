import type { LooseParams } from '../types.js';

export type Track = (name: string, params?: LooseParams, sampleRate?: number) => void;

export function watchClicks(signal: AbortSignal, track: Track): void {
  function handleClick({ target }: MouseEvent): void {
    const marked = (target as Element).closest?.<HTMLElement>('[data-ga-event-category]');
    if (!marked) return;
    const { gaEventCategory, gaEventAction, gaEventLabel, gaEventSplit = '' } = marked.dataset;
    const split = parseFloat(gaEventSplit);
    const rate = Number.isNaN(split) ? 1 : split;
    if (gaEventCategory && Math.random() < rate) {
      track(gaEventCategory, { eventAction: gaEventAction, eventLabel: gaEventLabel }, rate);
    }
  }
  // Captured, so that a handler which stops the click or removes its target does not hide it.
  document.addEventListener('click', handleClick, { capture: true, signal });
}
