import { act, cleanup, render } from '@testing-library/react';
import type { AdEvent, AdSlotProps } from '@vitrine/docs-ads';
import * as React from 'react';
import { vi } from 'vitest';
import { houseAds, networkMarkup } from './fixtures.js';

export const BACKERS = 'https://example.com/backers';
export const script = { type: 'script', src: '/network.js', backersUrl: BACKERS } as const;

export const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
export const state = () => document.querySelector('.vt-ad')?.getAttribute('data-state');

/** Draws as a network does: beside its script, and only while that is on the page. */
export async function draw(href?: string, text = 'Network offer') {
  const tag = document.getElementById('_carbonads_js');
  await act(async () => tag?.insertAdjacentHTML('afterend', networkMarkup(text, href)));
}

/** A fresh page load, in Strict Mode, in which every random draw gives `random`. */
export async function startVisit(random = 0.5) {
  cleanup();
  vi.useRealTimers();
  vi.resetModules();
  const { AdSlot } = await import('@vitrine/docs-ads');
  vi.useFakeTimers();
  history.replaceState(null, '', '/');
  const dice = vi.spyOn(Math, 'random').mockReturnValue(random);
  const events: AdEvent[] = [];
  const slot = (props: AdSlotProps = {}) => (
    <AdSlot
      key={location.pathname}
      houseAds={houseAds}
      onEvent={(e) => events.push(e)}
      {...props}
    />
  );
  const view = render(null, { wrapper: React.StrictMode });
  async function show(node: React.ReactNode) {
    view.rerender(node);
    await wait(0);
  }
  async function open(path: string, props?: AdSlotProps) {
    history.pushState(null, '', path);
    await show(slot(props));
  }
  return { events, dice, slot, show, open };
}
