import { expect, it } from 'vitest';
import { getNextOptions } from './next-options.js';

it.each([
  [30, false],
  [31, true],
])('with %i demos, compiling lazily is %s', (count, expected) => {
  const site = {
    sites: [],
    modules: Array.from({ length: count }, () => ({ stylesheets: [] })),
    library: { stylesheets: [], sources: [] },
  };
  const options = getNextOptions({ root: '/site', bundlerRoot: '/site' }, site, 'id');
  expect(options.compileLazily).toBe(expected);
});
