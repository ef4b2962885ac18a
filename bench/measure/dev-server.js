import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { medianOf } from './median.js';
import { start } from './process.js';

const EDITS = 5;
const BETWEEN_EDITS_MS = 2000;
const POLL_MS = 20;

export const secondsSince = (time) => (performance.now() - time) / 1000;

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

async function waitForPort(port, { child }) {
  while (child.exitCode === null) {
    const socket = connect(port, 'localhost');
    const isOpen = await once(socket, 'connect').catch(() => false);
    socket.destroy();
    if (isOpen) return;
    await sleep(POLL_MS);
  }
}

/** The time from a save until its text shows. `edit` saves, and gives that text. */
export function timeEdits(page, edit) {
  return medianOf(EDITS, async () => {
    await sleep(BETWEEN_EDITS_MS);
    const saved = performance.now();
    await page.waitForFunction((text) => document.body?.textContent.includes(text), edit());
    return { seconds: secondsSince(saved) };
  }).then(({ seconds }) => seconds);
}

/**
 * Starts a site's development server, and opens `path` as soon as its port answers. Gives the time
 * until the page has a heading, with what `measureMore(page, began)` measures after that.
 */
export async function develop({ root, command }, path, { browser, env }, measureMore) {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  const port = await findFreePort();
  const began = performance.now();
  const server = start([...command, 'dev', '--port', String(port)], { cwd: root, env });

  async function measure() {
    await waitForPort(port, server);
    const response = await page.goto(`http://localhost:${port}${path}`, { waitUntil: 'commit' });
    if (!response.ok())
      throw new Error(`${path} answered ${response.status()}:\n${server.output()}`);
    await page.waitForSelector('h1');
    const firstPageSeconds = secondsSince(began);
    await page.waitForLoadState();
    let reloads = 0;
    page.on('load', () => (reloads += 1));
    return { firstPageSeconds, ...(await measureMore?.(page, began)), reloads };
  }

  const ended = server.closed.then(() => {
    throw new Error(`The server ended:\n${server.output()}`);
  });
  try {
    return await Promise.race([measure(), ended]);
  } finally {
    await page.close();
    await server.stop();
  }
}
