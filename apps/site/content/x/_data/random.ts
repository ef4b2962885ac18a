/** The same seed gives the same values, on the server and in every browser. */
export function createRandom(seed: number) {
  let state = seed >>> 0;

  /** A number from 0 up to, but not including, 1. */
  function next() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  function int(min: number, max: number) {
    return min + Math.floor(next() * (max - min + 1));
  }

  function pick<T>(items: readonly T[]) {
    return items[int(0, items.length - 1)] as T;
  }

  return { next, int, pick };
}
