import type { Page } from 'playwright-core';

/** Mounts the demo in a frame. It gives `false` when the page never shows the frame. */
export async function mountFrame(page: Page, index: number): Promise<boolean> {
  const isShown = await page.evaluate((position) => {
    const frame = window.vitrineCheck.frames()[position];
    if (!frame) throw new Error('The page does not have this demo. Is it the same site?');
    for (let parent = frame.parentElement; parent; parent = parent.parentElement) {
      if (parent instanceof HTMLDetailsElement) parent.open = true;
      // Its tab is not pressed, which would hide the demos in the others, and store a choice.
      if (parent.role === 'tabpanel') parent.hidden = false;
    }
    window.vitrineCheck.release(frame);
    return frame.checkVisibility();
  }, index);
  if (!isShown) return false;

  await page.waitForFunction((position) => {
    const frame = window.vitrineCheck.frames()[position];
    // Each time, since what is above it may still be growing.
    frame?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const iframe = frame?.querySelector<HTMLIFrameElement>('.vt-stage[data-iframe] iframe');
    const isFilling = iframe && !iframe.contentDocument?.body?.dataset.vtScope;
    return frame?.dataset.state !== 'idle' && !isFilling;
  }, index);
  return true;
}

/** For each frame, what it shows in place of a demo that has crashed. */
export function readCrashes(page: Page): Promise<(string | undefined)[]> {
  return page.evaluate(() =>
    window.vitrineCheck.frames().map((frame) => {
      if (frame.dataset.state !== 'error') return undefined;
      const alert = frame.querySelector('[role="alert"]');
      return (alert?.querySelector('samp') ?? alert)?.textContent || 'It threw an error.';
    }),
  );
}

/** For each frame, the height of its stage if its demo is running. */
export function readHeights(page: Page): Promise<(number | undefined)[]> {
  return page.evaluate(() =>
    window.vitrineCheck.frames().map((frame) => {
      const stage = frame.querySelector<HTMLElement>('.vt-stage');
      return frame.dataset.state === 'live' ? stage?.offsetHeight : undefined;
    }),
  );
}
