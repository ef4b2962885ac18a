import { describeValue } from './describe-value.js';

const MOST_CALLS = 30;

export interface Call {
  id: number;
  name: string;
  args: string;
  /** How often it came in a row. */
  count: number;
}

/** A store of its own, so that a call renders the log and not the component that made it. */
export interface CallLogStore {
  add(name: string, args: unknown[]): void;
  clear(): void;
  subscribe(listener: () => void): () => void;
  /** The latest first. */
  get(): Call[];
}

export function createCallLog(): CallLogStore {
  let calls: Call[] = [];
  let id = 0;
  const listeners = new Set<() => void>();

  function set(next: Call[]) {
    calls = next;
    // Some components call back while they render, when no other may be updated.
    queueMicrotask(() => listeners.forEach((listener) => listener()));
  }

  return {
    add(name, values) {
      const args = values.map((value) => describeValue(value)).join(', ');
      const [last, ...earlier] = calls;
      if (last?.name === name && last.args === args) {
        set([{ ...last, count: last.count + 1 }, ...earlier]);
      } else {
        set([{ id: (id += 1), name, args, count: 1 }, ...calls.slice(0, MOST_CALLS - 1)]);
      }
    },
    clear: () => set([]),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    get: () => calls,
  };
}
