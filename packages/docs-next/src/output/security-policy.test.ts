import { expect, it } from 'vitest';
import { addSecurityPolicy } from './security-policy.js';

const PAGE = '<meta charSet="utf-8"/><script src="/a.js"></script><script></script>';
const HASH = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

it.each([
  ["\n  script-src 'self';\n  img-src *;\n", `script-src 'self' ${HASH}; img-src *`],
  ["default-src 'self'", `default-src 'self'; script-src 'self' ${HASH}`],
  [
    "script-src a.test; script-src-elem 'self'",
    `script-src a.test; script-src-elem 'self' ${HASH}`,
  ],
  ["script-src 'self' 'unsafe-inline'", "script-src 'self' 'unsafe-inline'"],
  ['img-src https://a.test/"$&', 'img-src https://a.test/&#34;$&#38;'],
])('writes the policy %j ahead of every script', (policy, content) => {
  expect(addSecurityPolicy(PAGE, policy).split('<script')[0]).toBe(
    `<meta charSet="utf-8"/><meta http-equiv="Content-Security-Policy" content="${content}">`,
  );
});
