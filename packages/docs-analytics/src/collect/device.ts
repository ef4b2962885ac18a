import type { AnalyticsParams } from '../types.js';

/** Reports the pixel ratio and the system's colour scheme, at once and when either changes. */
export function watchDevice(signal: AbortSignal, report: (device: AnalyticsParams) => void): void {
  // Test environments such as jsdom have no matchMedia.
  const dark = window.matchMedia?.('(prefers-color-scheme: dark)');

  function read(): void {
    report({
      devicePixelRatio: Math.round(window.devicePixelRatio * 10) / 10,
      colorSchemeOS: dark?.matches ? 'dark' : 'light',
    });
  }

  // A query only tells when the ratio leaves its value, so each change needs a new one.
  function followRatio(): void {
    read();
    window
      .matchMedia?.(`(resolution: ${window.devicePixelRatio}dppx)`)
      .addEventListener('change', followRatio, { once: true, signal });
  }

  dark?.addEventListener('change', read, { signal });
  followRatio();
}
