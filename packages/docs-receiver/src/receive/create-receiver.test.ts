import { readFileSync } from 'node:fs';
import { createReceiver } from '@vitrine/docs-receiver';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';

const RATING = { v: 1, id: 'a', rating: 'up', page: '/a/' };
const BATCH = { v: 1, events: [{ name: 'page_view', params: {} }], user: {} };

function setUp(options = {}) {
  const records = [];
  const receive = createReceiver({
    store: { append: async (record) => void records.push(record) },
    getSender: (request) => request.headers.get('x-sender'),
    ...options,
  });
  const post = (value, headers = {}, method = 'POST') => {
    const body = typeof value === 'string' ? value : JSON.stringify(value);
    return receive(new Request('https://docs.example/in', { method, headers, body }));
  };
  return { records, post, status: async (...args) => (await post(...args)).status };
}

afterEach(() => vi.useRealTimers());

it('stores the known fields with its own time, and nothing about the sender', async () => {
  vi.setSystemTime('2030-01-02T03:04:05Z');
  const { post, records } = setUp();
  await post({ ...RATING, time: 'then', email: 'a@b.example' }, { 'x-sender': '192.0.2.1' });
  expect(records).toEqual([{ ...RATING, kind: 'feedback', time: '2030-01-02T03:04:05.000Z' }]);
});

it.each([
  ['{', 'The body must be JSON, in UTF-8.'],
  ['null', 'The body must be an object.'],
  [{ ...RATING, v: 2 }, 'v must be 1.'],
  [{ ...RATING, rating: 5 }, 'rating must be "up" or "down".'],
  [{ ...RATING, page: 'a' }, 'page must be a path that starts with "/".'],
  [{ ...RATING, comment: {} }, 'comment must be text of 1 to 4000 characters.'],
  [{ v: 1, events: [] }, 'events must be a list of at least one event.'],
  [{ ...BATCH, user: { a: [] } }, 'user must be an object of texts, numbers and booleans.'],
  [
    { v: 1, events: [{ name: 'ad', sampleRate: 0 }] },
    'events[0].sampleRate must be a number from 0.000001 to 1.',
  ],
])('says what is wrong with %j', async (body, error) => {
  const { post, records } = setUp();
  const response = await post(body);
  expect([response.status, await response.json(), records]).toEqual([400, { error }, []]);
});

it('takes 16,000 bytes and no more', async () => {
  const { status } = setUp();
  expect(await status(JSON.stringify(RATING).padEnd(16_000))).toBe(204);
  expect(await status(JSON.stringify(RATING).padEnd(16_001))).toBe(413);
  expect(await status({ ...RATING, extra: '字'.repeat(6000) })).toBe(413);
});

it('takes posts from its own origin and the allowed ones alone', async () => {
  const { post, status } = setUp({ allowedOrigins: ['https://cdn.example/'] });
  for (const origin of ['https://docs.example', 'https://cdn.example']) {
    expect(await status(RATING, { origin })).toBe(204);
  }
  for (const origin of ['https://cdn.example.org', 'http://cdn.example', 'null']) {
    expect(await status(RATING, { origin })).toBe(403);
  }
  const { headers } = await post(undefined, { origin: 'https://cdn.example' }, 'OPTIONS');
  expect(headers.get('access-control-allow-origin')).toBe('https://cdn.example');
  expect(headers.get('access-control-allow-headers')).toBe('content-type');
  expect(() => setUp({ allowedOrigins: ['cdn.example'] })).toThrow('which is not an origin');
});

it('answers a flood with 429 for a minute, and starves neither feedback nor others', async () => {
  vi.setSystemTime(0);
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const { post, status, records } = setUp();
  for (let count = 0; count < 1200; count += 1) await post(BATCH);
  const refused = await post(BATCH);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '60']);
  expect(records).toHaveLength(1200);
  expect(await status(RATING)).toBe(204);
  expect(await status(BATCH, { 'x-sender': 'another' })).toBe(204);
  vi.setSystemTime(60_000);
  expect(await status(BATCH)).toBe(204);
});

it('acknowledges nothing that the store did not keep', async () => {
  const onError = vi.fn();
  const { status } = setUp({ store: { append: () => Promise.reject(new Error('Full')) }, onError });
  expect(await status(RATING)).toBe(503);
  expect(onError).toHaveBeenCalledWith(new Error('Full'));
});

it('imports no package and nothing of Node, so that it runs on any host', () => {
  const listImports = (file: URL): string[] =>
    [...readFileSync(file, 'utf8').matchAll(/from '(.+)'/g)].flatMap(([, name]) =>
      name.startsWith('.') ? listImports(new URL(name.replace(/js$/, 'ts'), file)) : name,
    );
  expect(listImports(new URL('../index.ts', import.meta.url))).toEqual([]);
});

it('stores a body or refuses it with a cause, whatever any field holds', async () => {
  const keys = fc.constantFrom(...Object.keys({ ...RATING, ...BATCH }), 'comment', 'language');
  const event = fc.dictionary(
    fc.constantFrom('name', 'params', 'sampleRate'),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(event));
  const statuses = new Set();

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(RATING, BATCH), keys, value, async (body, key, field) => {
      const { post, records } = setUp();
      const response = await post({ ...body, [key]: field });

      statuses.add(response.ok || response.status);
      expect(records).toHaveLength(Number(response.ok));
      if (!response.ok) expect(await response.text()).toContain(' must be ');
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(statuses).toEqual(new Set([true, 400]));
});
