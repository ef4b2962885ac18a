import type { DemoFile, DemoOptions, PageModel } from '@vitrine/docs-core';

/** What a page tells the document in its phone view to show. */
export interface FrameContent {
  page: PageModel;
  settings: { mode: 'light' | 'dark'; direction: 'ltr' | 'rtl'; dense: boolean };
  name: string;
  moduleId: string;
  options: DemoOptions;
  /** The reader's edits. */
  files?: DemoFile[];
  /** Changes to mount the demo afresh. */
  run?: number;
}

export type ShowInFrame = (content: FrameContent) => void;

const READY = 'vitrine-frame-ready';

/**
 * Called in the frame, which runs the code that it is given. It speaks through its own element and not
 * by messages, as only a page of the same origin can reach that.
 */
export function offerFrame(show: ShowInFrame): void {
  window.frameElement?.dispatchEvent(new CustomEvent(READY, { detail: show }));
}

/** Called in the page. `onReady` runs again if the frame reloads. Returns what stops listening. */
export function awaitFrame(iframe: HTMLElement, onReady: (show: ShowInFrame) => void): () => void {
  const listener = (event: Event) => onReady((event as CustomEvent<ShowInFrame>).detail);
  iframe.addEventListener(READY, listener);
  return () => iframe.removeEventListener(READY, listener);
}
