import { mkdir, mkdtemp, open, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFileStore } from '@vitrine/docs-cli/file-store';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { main } from '../main.js';

// Written out, because sites have such lines on disk: they must read the same for ever.
const FEEDBACK = `{"v":1,"kind":"feedback","time":"2030-01-01T00:00:00.000Z","id":"a","rating":"up","page":"/bad/","productId":"grid","language":"en"}
{"v":1,"kind":"feedback","time":"2030-01-01T00:00:01.000Z","id":"a","rating":"up","comment":"Too short","page":"/bad/"}
{"v":1,"kind":"feedback","time":"2030-01-01T00:00:02.000Z","id":"a","rating":"down","page":"/bad/"}
{"v":1,"kind":"feedback","time":"2030-01-01T00:00:03.000Z","id":"b","rating":"up","page":"/a-good-one/","later":true}
{"v":2,"kind":"feedback","time":"2030-01-01T00:00:04.000Z","id":"c","rating":"up","page":"/bad/"}
`;
const EVENTS = `{"v":1,"kind":"events","time":"2030-01-01T00:00:00.000Z","events":[{"name":"page_view","params":{"page_location":"https://a.test/a/"}},{"name":"page_view","params":{"page_location":"https://a.test/b/"}},{"name":"page_view","params":{"page_location":"https://a.test/b/"}}],"user":{}}
{"v":1,"kind":"events","time":"2030-01-01T00:00:00.000Z","events":[{"name":"ad","params":{"eventAction":"display","eventLabel":"house"},"sampleRate":0.1},{"name":"ad","params":{"eventAction":"click","eventLabel":"house"}}],"user":{"userLanguage":"zh"}}
{"v":1,"kind":"events","time":"2030-01-01T00:00:00.000Z","events":[{"name":"INP","params":{"metric_value":400,"metric_previous":8},"sampleRate":0.01},{"name":"INP","params":{"metric_value":8},"sampleRate":0.01},{"name":"INP","params":{"metric_value":100},"sampleRate":0.01},{"name":"INP","params":{"metric_value":200},"sampleRate":0.01},{"name":"INP","params":{"metric_value":300},"sampleRate":0.01}],"user":{}}
`;
const RECORD = {
  v: 1,
  kind: 'feedback',
  time: '2030-02-01T00:00:00.000Z',
  id: 'z',
  rating: 'down',
  page: '/z/',
};

let data: string;
let stderr: string[];
beforeEach(async () => {
  stderr = [];
  for (const method of ['warn', 'error'] as const) {
    vi.spyOn(console, method).mockImplementation((text) =>
      stderr.push(text.replaceAll(data, 'DATA')),
    );
  }
  vi.stubEnv('VITRINE_DATA', '');
  data = await mkdtemp(join(tmpdir(), 'vitrine-report-'));
});
afterEach(() => {
  process.exitCode = undefined;
  return rm(data, { recursive: true });
});

/** What the command writes to stdout. */
async function vitrine(...args: string[]): Promise<string> {
  const log = vi
    .spyOn(console, 'log')
    .mockImplementation(() => {})
    .mockClear();
  await main(args);
  return log.mock.calls.join('\n');
}

const report = (...args: string[]) => vitrine('report', '--data', data, ...args);
const line = (fields = {}) => `${JSON.stringify({ ...RECORD, ...fields })}\n`;
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

it('reads version 1, joins a comment to its rating, and scales what was sampled', async () => {
  await writeFile(join(data, 'feedback.jsonl'), FEEDBACK);
  await writeFile(join(data, 'events.jsonl'), EVENTS);
  const comments = [{ time: '2030-01-01T00:00:02.000Z', rating: 'down', text: 'Too short' }];
  expect(JSON.parse(await report('--json'))).toEqual({
    v: 1,
    ratings: [
      { page: '/bad/', up: 0, down: 1, comments },
      { page: '/a-good-one/', up: 1, down: 0, comments: [] },
    ],
    views: [
      { page: '/b/', views: 2 },
      { page: '/a/', views: 1 },
    ],
    ads: [{ label: 'house', displays: 10, clicks: 1, crashes: 0 }],
    webVitals: [{ name: 'INP', p75: 300, pageLoads: 400 }],
    skippedLines: 1,
  });
  expect(await report()).toMatch(/│ Too short.*2 {2}\/b\/.*10 +1 +0 {2}house.*300 ms +400 {2}INP/s);
});

it('says so when a site has received nothing', async () => {
  await writeFile(join(data, 'vitrine.config.ts'), '');
  expect(await vitrine('report', data)).toContain('Nothing yet.');
  expect([stderr, process.exitCode]).toEqual([[], undefined]);
});

it('warns in a folder that is no site', async () => {
  await vitrine('report', data);
  expect(stderr).toEqual([expect.stringContaining('DATA has no vitrine.config.ts.')]);
});

it.each(['--data', 'VITRINE_DATA', 'the site'])('refuses a missing folder as %s', async (way) => {
  const missing = join(data, 'none');
  if (way === 'VITRINE_DATA') vi.stubEnv(way, missing);
  const args = { '--data': ['--data', missing], 'the site': [missing] }[way] ?? [];
  expect(await vitrine('report', '--json', ...args)).toBe('');
  expect(stderr).toEqual([expect.stringMatching(/DATA.none does not exist\. Name /)]);
  expect(process.exitCode).toBe(1);
});

it('reads .jsonl in any letter case, and names all else in the folder', async () => {
  for (const name of ['A.JSONL', 'b.Jsonl', 'c.json', 'd.jsonl.gz']) {
    await writeFile(join(data, name), line({ id: name }));
  }
  await mkdir(join(data, 'old.jsonl'));
  await symlink('gone', join(data, 'link.jsonl'));
  expect(JSON.parse(await report('--json')).ratings).toMatchObject([{ down: 2 }]);
  expect(stderr).toEqual([
    expect.stringContaining('c.json was not read: its name does not end in .jsonl.'),
    expect.stringContaining('d.jsonl.gz was not read: its name'),
    expect.stringContaining('link.jsonl was not read: it is a broken link'),
    expect.stringContaining('old.jsonl was not read: it is a folder.'),
  ]);
});

it('reads what Wrangler prints of a D1 database, and refuses it when it is cut short', async () => {
  const results = FEEDBACK.trim()
    .split('\n')
    .map((record) => ({ record }));
  const text = JSON.stringify([{ results, success: true }], null, 2);
  const [lines, rows] = [join(data, 'a.jsonl'), join(data, 'records.json')];
  await writeFile(lines, FEEDBACK);
  // As PowerShell saves it.
  await writeFile(rows, utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`));
  const read = (file: string) => vitrine('report', '--json', '--data', file);
  expect(JSON.parse(await read(rows))).toEqual(JSON.parse(await read(lines)));

  await writeFile(rows, text.slice(0, -20));
  await read(rows);
  expect(stderr.at(-1)).toContain('is not the whole output of: wrangler d1 execute');
});

it('reads the one file that --data names, whatever it is called', async () => {
  const file = join(data, 'export.txt');
  await writeFile(file, line());
  await writeFile(join(data, 'other.jsonl'), line({ id: 'other' }));
  expect(JSON.parse(await report('--data', file, '--json')).ratings).toMatchObject([{ down: 1 }]);
  expect(stderr).toEqual([]);

  await vitrine('report', file);
  expect(stderr).toEqual([expect.stringMatching(/export.txt is a file\..*--data/)]);
});

it.each<[string, (text: string) => string | Buffer]>([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['the marks of joined files', (text) => text.replace(/^/gm, '\uFEFF')],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16, as PowerShell writes it', (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', (text) => utf16(`\uFEFF${text}`).swap16()],
])('reads a long file with %s', async (_, save) => {
  const comment = 'é好😀'.repeat(300);
  const lines = Array.from({ length: 200 }, (_, id) => line({ id: `${id}`, comment }));
  await writeFile(join(data, 'a.jsonl'), save(lines.join('')));
  const [{ comments }] = JSON.parse(await report('--json')).ratings;
  expect(comments.map(({ text }) => text)).toEqual(Array(200).fill(comment));
  expect(stderr).toEqual([]);
});

it.each([
  [`${line()}\r\n{"v":\r\n{`, '3: Skipped this line, and 1 more like it. It is not whole JSON.'],
  [`[${line().trim()}]`, '1: Skipped this line. A line must be an object.'],
  [line({ v: 2 }), '1: Skipped this line. It is of a later version.'],
  [line({ time: null }), '1: Skipped this line. time must be a date'],
  [line({ kind: undefined }), '1: Skipped this line. kind must be "feedback".'],
  [utf16(line().trim()), 'UTF-16 with no byte-order mark. Save the file as UTF-8.'],
  [Buffer.from(line({ comment: 'café' }), 'latin1'), '1: This line has a broken character'],
])('says where and why a file is damaged (%#)', async (content, message) => {
  await writeFile(join(data, 'a.jsonl'), content);
  expect(JSON.parse(await report('--json')).v).toBe(1);
  expect(stderr).toEqual([expect.stringMatching(/^DATA.a\.jsonl:/)]);
  expect(stderr[0]).toContain(message);
});

it('does not start a server that would store in a file', async () => {
  await mkdir(join(data, 'out/_vitrine'), { recursive: true });
  await writeFile(join(data, 'out/_vitrine/manifest.json'), '{"basePath":""}');
  await writeFile(join(data, 'a.jsonl'), '');
  await vitrine('preview', data, '--port', '0', '--data', join(data, 'a.jsonl'));
  expect(stderr).toEqual([
    expect.stringContaining('a.jsonl is a file. Feedback is stored in a folder'),
  ]);
});

it('loses only a torn line, also when more is appended after it', async () => {
  await writeFile(join(data, 'feedback.jsonl'), `${FEEDBACK.split('\n')[0]}\n{"v":1,"kind":"fee`);
  await createFileStore(data).append(RECORD);
  const { ratings, skippedLines } = JSON.parse(await report('--json'));
  expect([ratings.map(({ page }) => page), skippedLines]).toEqual([['/z/', '/bad/'], 1]);
});

it('fails an append whose sync fails, and goes on to the next', async () => {
  const handle = await open(join(data, 'other'), 'w');
  await handle.close();
  vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockRejectedValueOnce(new Error('No sync'));
  const store = createFileStore(data);
  await expect(store.append(RECORD)).rejects.toThrow('No sync');
  await expect(store.append(RECORD)).resolves.toBeUndefined();
});

it('keeps terminal escapes and bidi controls as text, in the report and in the file', async () => {
  const comment = '\u001b[2J\u009b\r\u202eabc\u2028\n好';
  await createFileStore(data).append({ ...RECORD, comment, page: '/%1B[2J%E2%80%AE/' });
  const [text, json] = [await report(), await report('--json')];
  expect(text).toContain('│ \\u001b[2J\\u009b\\u000d\\u202eabc\\u2028\n');
  expect(JSON.parse(json).ratings[0].comments[0].text).toBe(comment);
  const all = text + json + (await readFile(join(data, 'feedback.jsonl'), 'utf8'));
  const unsafe = ['\u001b[2J', '\u009b', '\r', '\u202e', '\u2028'];
  expect(unsafe.filter((each) => all.includes(each))).toEqual([]);
});

it('keeps any comment as it was written, among any torn lines, and prints it safely', async () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.constantFrom(...'"\\\n\r\0\u2028\u202e\u009b', '\ud800', '\u001b[2J'),
  );
  const [whole = ''] = EVENTS.split('\n');
  const torn = fc.integer({ min: 1, max: whole.length - 1 }).map((end) => whole.slice(0, end));
  const junk = fc.array(fc.oneof(torn, fc.json({ maxDepth: 2 })), { maxLength: 4 });

  await fc.assert(
    fc.asyncProperty(junk, fc.string({ unit, minLength: 1 }), async (lines, comment) => {
      await writeFile(join(data, 'feedback.jsonl'), lines.join('\n'));
      await createFileStore(data).append({ ...RECORD, comment });

      expect(JSON.parse(await report('--json'))).toMatchObject({
        ratings: [{ down: 1, comments: [{ text: comment }] }],
        skippedLines: lines.length,
      });
      expect(await report()).not.toMatch(/\[2J(?<!\\u001b\[2J)|[\r\u2028\u202e\u009b]/);
    }),
    { seed: 1, numRuns: 60 },
  );
});
