/** What `holdDemos` adds to each page, as `window.vitrineCheck`. */
export interface PageControls {
  /** The frames of the page's demos and components, in order. */
  frames(): HTMLElement[];
  release(frame: HTMLElement): void;
}

declare global {
  interface Window {
    vitrineCheck: PageControls;
  }
}

/**
 * Runs in the page, before its scripts. A demo mounts when an observer sees its frame near the screen.
 * This keeps each frame unobserved until its turn, so that an error belongs to one demo.
 */
export function holdDemos(): void {
  const FRAME = ':is([data-demo], [data-component])[data-state]:not(.vt-stage *)';
  const { observe } = IntersectionObserver.prototype;
  const released = new WeakSet<Element>();
  const held = new WeakMap<Element, (() => void)[]>();

  IntersectionObserver.prototype.observe = function (target) {
    const start = () => observe.call(this, target);
    if (released.has(target) || !target.matches(FRAME)) start();
    else held.set(target, [...(held.get(target) ?? []), start]);
  };

  window.vitrineCheck = {
    frames: () => [...document.querySelectorAll<HTMLElement>(FRAME)],
    release(frame) {
      released.add(frame);
      for (const start of held.get(frame) ?? []) start();
    },
  };
}
