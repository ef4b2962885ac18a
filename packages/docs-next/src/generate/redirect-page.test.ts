import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { getRedirectPage } from './redirect-page.js';

it.each([
  ['/new/', false, '#row', '/new/#row'],
  ['/new/#part', false, '#row', '/new/#part'],
  ['/new/#part', true, '#row', '/new/#part-row'],
  ['/new/#part', true, '', '/new/#part'],
])('leads to %s, joining hashes: %s, from "%s"', (to, joinsHash, hash, expected) => {
  const [, script = ''] = /<script>(.*)<\/script>/.exec(getRedirectPage(to, joinsHash)) ?? [];
  let arrived = '';
  const replace = (url: URL) => (arrived = url.pathname + url.hash);
  const location = Object.assign(new URL(`https://a.example/old/${hash}`), { replace });
  runInNewContext(script, { URL, location });

  expect(arrived).toBe(expected);
});
