import { readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { createTempSite } from '../support/temp-site';
import { expect } from '../support/test';
import { FIXTURE, serve, vitrine } from '../support/vitrine';
import { receiverTest as test } from './support';

const rating = (id: string) => JSON.stringify({ v: 1, id, rating: 'down', page: '/kit/' });

/** Unlike `fetch`, this sends a path as written, and a body in chunks. */
function send(url: string, options = {}, chunks: string[] = []) {
  return new Promise((resolve, reject) => {
    const sending = request(url, options, (response) => resolve(response.resume().statusCode));
    sending.on('error', reject);
    for (const chunk of chunks) sending.write(chunk);
    sending.end();
  });
}

test('200 simultaneous posts are 200 records, which survive a kill and hold no address', async ({
  preview,
}) => {
  const posts = Array.from({ length: 200 }, (_, id) =>
    fetch(preview.receiver, { method: 'POST', body: rating(`id-${id}`) }),
  );
  expect((await Promise.all(posts)).map(({ status }) => status)).toEqual(Array(200).fill(204));
  await preview.stop('SIGKILL');

  const { ratings } = JSON.parse(await preview.report('--json'));
  expect(ratings).toEqual([{ page: '/kit/', up: 0, down: 200, comments: [] }]);
  expect(await readFile(join(preview.data, 'feedback.jsonl'), 'utf8')).not.toContain('127.0.0.1');
});

test('refuses a body that is malformed, too long in chunks, or from another origin', async ({
  preview: { receiver, url },
}) => {
  const post = (chunks: string[], headers = {}) =>
    send(receiver, { method: 'POST', headers }, chunks);
  expect(await post(['{'])).toBe(400);
  expect(await post(Array(20).fill(' '.repeat(1000)))).toBe(413);
  expect(await post([rating('a')], { origin: 'https://other.example' })).toBe(403);
  expect(await send(receiver)).toBe(405);
  expect(await post([rating('a')], { origin: new URL(url).origin })).toBe(204);
});

test('compresses, sets cache headers, and says where data goes', async ({ preview }) => {
  const page = await fetch(preview.url, { headers: { 'accept-encoding': 'gzip' } });
  expect(page.headers.get('content-encoding')).toBe('gzip');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const [script] = /\/kit\/_next\/static\/[^"]+\.js/.exec(await page.text());
  const { headers } = await fetch(new URL(script, preview.url));
  expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  expect(preview.output()).toContain(`Feedback and analytics go to ${preview.data}`);
});

test('names a busy port', async ({ preview }) => {
  const { port } = new URL(preview.url);
  const { code, output } = await vitrine(['preview', '--port', port], { cwd: FIXTURE });
  expect([code, output]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)]);
});

test('serves nothing outside out/, and keeps its data in .vitrine/data', async () => {
  const site = await createTempSite({
    'out/_vitrine/manifest.json': '{"basePath":""}',
    'out/index.html': 'Home',
  });
  await writeFile(join(site.root, 'notes.txt'), 'Private');
  await symlink('../notes.txt', join(site.root, 'out/link.txt'));
  const options = { cwd: site.root, env: { VITRINE_DATA: '' } };
  const server = await serve('preview', site.root, options);
  try {
    await fetch(`${server.url}_vitrine/receiver`, { method: 'POST', body: rating('a') });
    expect(await send(server.url)).toBe(200);
    for (const path of [
      '/../notes.txt',
      '/%2e%2e/notes.txt',
      '/..%2fnotes.txt',
      '/link.txt',
      '/../.vitrine/data/feedback.jsonl',
    ]) {
      expect(await send(server.url, { path }), path).toBe(404);
    }
    await rm(join(site.root, 'out'), { recursive: true });
    expect(await readFile(join(site.root, '.vitrine/data/feedback.jsonl'), 'utf8')).toContain(
      '"a"',
    );
    expect((await vitrine(['report'], options)).output).toMatch(/1 +0 +\/kit\//);
  } finally {
    await server.stop();
    await site.remove();
  }
});
