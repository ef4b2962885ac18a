import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

export const REPO = join(import.meta.dirname, '../..');
/** The two sites that `turbo build` has built before the tests run. */
export const SITE = join(REPO, 'apps/site');
export const FIXTURE = join(REPO, 'e2e/fixtures/site');

export const BIN = join(REPO, 'packages/docs-cli/bin/vitrine.js');

/** Keeps the tests' page views out of the sites' own data. */
const VITRINE_DATA = join(tmpdir(), `vitrine-test-data-${process.pid}`);

/** Starts the built `vitrine` command. */
export function start(args: string[], { cwd, env = {}, bin = BIN, node = process.execPath }) {
  const child = spawn(node, [bin, ...args], {
    cwd,
    // Playwright forces colours, of which Node warns where NO_COLOR is set.
    env: { ...process.env, FORCE_COLOR: undefined, VITRINE_DATA, ...env },
  });
  let text = '';
  child.stdout.on('data', (chunk) => (text += chunk));
  child.stderr.on('data', (chunk) => (text += chunk));
  return { child, closed: once(child, 'close'), output: () => stripVTControlCharacters(text) };
}

/** Runs the built `vitrine` command to its end. */
export async function vitrine(args: string[], options) {
  const { closed, output } = start(args, options);
  const [code] = await closed;
  return { code, output: output() };
}

/** Runs `vitrine build`, and throws its output if it fails. */
export async function build(cwd: string, options = {}) {
  const { code, output } = await vitrine(['build'], { cwd, ...options });
  if (code !== 0) throw new Error(output);
  return output;
}

/** Starts `vitrine preview` or `vitrine dev` on a free port. `url` has the base path and a final slash. */
export async function serve(command: 'preview' | 'dev', cwd: string, options = {}) {
  const { child, closed, output } = start([command, '--port', options.port ?? '0'], {
    cwd,
    ...options,
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const match = /Serving .*at (http\S+)/.exec(output());
      if (match) resolve(match[1]);
    });
    closed.then(() => reject(new Error(output())));
  });
  return {
    url,
    output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await closed;
    },
  };
}
