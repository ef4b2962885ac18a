import * as React from 'react';
import type { DocsHost, LoadedModule } from '../context/host.js';
import { RatingPlayground } from './playground.js';

function Counter() {
  const [count, setCount] = React.useState(0);
  return <button onClick={() => setCount(count + 1)}>Count {count}</button>;
}

function MdxPage({ slot }: Record<string, unknown>) {
  const draw = slot as (index: number, parts: unknown[]) => React.ReactNode;
  return <fieldset>{draw(0, [() => <Counter />])}</fieldset>;
}

function Throws(): never {
  throw new Error('Cannot read the rows of undefined.');
}

function ThrowsObject(): never {
  throw { status: 500 };
}

/** A module for each way that a demo can go. */
const MODULES: Record<string, () => Promise<LoadedModule>> = {
  object: async () => ({ default: ThrowsObject }),
  counter: async () => ({ default: Counter }),
  greeting: async () => ({ default: ({ name }) => <p>Hello, {String(name ?? 'reader')}</p> }),
  page: async () => ({ default: MdxPage }),
  rating: async () => ({ default: RatingPlayground }),
  throws: async () => ({ default: Throws }),
  pending: () => new Promise(() => {}),
};

export function createHost(overrides: Partial<DocsHost> = {}): DocsHost {
  return {
    navigate() {},
    loadModule: (id) => MODULES[id]?.() ?? Promise.reject(new Error('The network is down.')),
    loadScope: async () => ({}),
    ...overrides,
  };
}
