import { listen } from '../listen.js';

/** Calls `onChange` when the address may have changed, and returns what stops that. */
export function watchAddress(onChange: () => void): (() => void)[] {
  const { navigation } = window as { navigation?: EventTarget };
  return [
    listen(window, 'hashchange', onChange),
    listen(window, 'popstate', onChange),
    // The only sign of a router's `pushState`. It can fire inside a React commit, hence the wait.
    listen(navigation, 'currententrychange', () => queueMicrotask(onChange)),
  ];
}
