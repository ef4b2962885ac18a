import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createProblems } from '../problems.js';
import { compilePage, fence, problemAt, textOf } from '../testing/compile-page.js';
import { readInstallFence } from './install-fence.js';

function convert(value: string): string[] {
  const node = readInstallFence({ type: 'code', lang: 'install', value }, createProblems('a.md'));
  return node.type === 'code-tabs' ? node.fences.slice(1).map((each) => each.value) : [];
}

it('gives four tabs that share the choice of a package manager', async () => {
  const { body, warnings } = await compilePage(fence('install title="Shell"', 'npm i a'));
  expect(warnings).toEqual([]);
  expect(body).toMatchObject([{ type: 'code-tabs', storageKey: 'package-manager' }]);
  expect(body[0].tabs.map(({ label, code }) => [label, code.title, textOf(code.html)])).toEqual([
    ['npm', 'Shell', 'npm i a'],
    ['pnpm', 'Shell', 'pnpm add a'],
    ['yarn', 'Shell', 'yarn add a'],
    ['bun', 'Shell', 'bun add a'],
  ]);
});

it.each([
  ['npm install', 'pnpm install', 'yarn install', 'bun install'],
  ['npm i a --save-dev', 'pnpm add a --save-dev', 'yarn add a --dev', 'bun add a --dev'],
  ['npm i --save -g a', 'pnpm add -g a', 'yarn global add a', 'bun add -g a'],
  ['npm rm a', 'pnpm remove a', 'yarn remove a', 'bun remove a'],
  ['npx -y a -y', 'pnpm dlx a -y', 'yarn dlx a -y', 'bunx a -y'],
  ['npm init -y', 'pnpm init', 'yarn init -y', 'bun init -y'],
  [
    'npm init a@latest -- -t',
    'pnpm create a@latest -t',
    'yarn create a -t',
    'bun create a@latest -t',
  ],
  ['npm test', 'pnpm test', 'yarn test', 'bun run test'],
  ['npm i a \\\n  -D b', 'pnpm add a \\\n  -D b', 'yarn add a \\\n  -D b', 'bun add a \\\n  -d b'],
])('converts %j', (command, ...expected) => {
  expect(convert(command)).toEqual(expected);
});

it('converts each command of a script, and nothing else', () => {
  const script =
    '# npm i a\n$ cd npm && CI=1 npm i "a@>=1 || 2" b#c # npm i\necho "; npm i"; npx a';
  expect(convert(script)[0]).toBe(
    '# npm i a\n$ cd npm && CI=1 pnpm add "a@>=1 || 2" b#c # npm i\necho "; npm i"; pnpm dlx a',
  );
});

it.each([
  ['', 'npm i a\nnpm audit fix', 3, '"npm audit fix" has no known form'],
  ['', 'npm i -w web a', 2, 'no known form'],
  ['', 'npm run a --workspace=web', 2, 'no known form'],
  ['', 'npx -p a b', 2, 'no known form'],
  ['', '@acme/ui', 1, 'no npm or npx command'],
  ['wrap', 'npm i a', 1, 'cannot use: wrap'],
])('warns of %j %j', async (options, code, line, words) => {
  const { warnings } = await compilePage(fence(`install ${options}`, code));
  expect(warnings).toEqual([problemAt(line, words)]);
});

it('keeps the lines and the packages of any script', () => {
  const unit = fc.constantFrom(
    ...['npm i ', 'npx ', 'npm ', 'run ', '-D ', '-g ', '-y ', '-- ', 'kit ', 'constructor '],
    ...['\n', '\\\n', '&& ', ...'"\'#\\; '],
  );
  const count = (text: string) => [text.split('\n').length, text.split('kit').length];
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12, size: 'max' }), (script) => {
      for (const converted of convert(script)) expect(count(converted)).toEqual(count(script));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
