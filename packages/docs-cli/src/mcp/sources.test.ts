import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  compileFiles,
  connect,
  createTempFolder,
  listen,
  writeFiles,
  type Files,
} from './testing/connect.js';

const INDEX = '/_vitrine/mcp.json';
const TWIN = '/guide/index.html.md';
const GUIDE = { url: '/guide/' };

const compile = (word: string, config = '') =>
  compileFiles({
    'vitrine.config.ts': `export default { title: 'Kit', basePath: '/kit', ${config} };`,
    'content/guide.md': `# Guide\n\n## About ${word}`,
  });
const editIndex = (files: Files, change: object) => ({
  ...files,
  [INDEX]: JSON.stringify({ ...JSON.parse(files[INDEX]), ...change }),
});
/** Answers as a static host does. */
const host = (getFiles: () => Files) => (request, response) => {
  const text = getFiles()[decodeURI(request.url).replace(/^\/kit/, '')];
  response.writeHead(text !== undefined && request.url.startsWith('/kit/') ? 200 : 404).end(text);
};

let first: Files;
let second: Files;
beforeAll(async () => {
  [first, second] = await Promise.all([compile('walrus'), compile('penguin')]);
});

describe('a folder', () => {
  it("may be a site's or its out/, and may be built after the server has started", async () => {
    const site = createTempFolder({ 'vitrine.config.ts': '' });
    const call = await connect(site);
    expect(await call('read_page', GUIDE)).toMatch(
      /^Error: .*has not been built\. Run `vitrine build`/,
    );
    writeFiles(join(site, 'out'), first);
    for (const each of [call, await connect(join(site, 'out'))]) {
      expect(await each('read_page', GUIDE)).toBe(
        'Guide: /kit/guide/\n\n# Guide\n\n## About walrus',
      );
    }
  });

  it('gives the same answers once its files have a byte order mark and CRLF', async () => {
    const saved = Object.entries(first).map(([path, text]) => [
      path,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    const call = await connect(createTempFolder(Object.fromEntries(saved)));
    expect(await call('read_page', { url: '/guide/#about-walrus' })).toBe(
      'Guide: /kit/guide/#about-walrus\n\n## About walrus',
    );
  });

  it('says that a site has no API reference and no changes', async () => {
    const call = await connect(createTempFolder(first));
    expect(await call('get_api', { name: 'Button' })).toMatch(/^Kit has no API reference/);
    expect(await call('get_changes')).toMatch(/^Kit has no list of API changes/);
  });

  it('says why it cannot be served', async () => {
    for (const [files, reason] of [
      [{ 'index.html': '' }, /is not a Vitrine site/],
      [await compile('walrus', 'mcp: false'), /built with `mcp: false`, or by an older Vitrine/],
      [{ [INDEX]: '{"version":' }, /mcp\.json is damaged: it is not JSON/],
      [editIndex(first, { pages: [{}] }), /damaged, at "pages\.0\.path"/],
      [editIndex(first, { version: 2 }), /is in format 2, and this server reads format 1/],
      [{ [INDEX]: first[INDEX] }, /its deploy is incomplete/],
    ]) {
      const call = await connect(createTempFolder(files));
      expect(await call('read_page', GUIDE)).toMatch(reason);
    }
    await expect(connect(join(createTempFolder(), 'none'))).rejects.toThrow('is not a folder');
  });

  it('is never left, by a path or by a symbolic link', async () => {
    const parent = createTempFolder({ 'private/index.html.md': '# Private' });
    const out = writeFiles(join(parent, 'out'), first);
    const call = await connect(out);
    expect(await call('read_page', { url: '../private/' })).toMatch(/^Error: There is no page/);
    expect(await call('read_page', { url: `file://${parent}/private/` })).toMatch(
      /^Error: .* is outside Kit/,
    );

    rmSync(join(out, TWIN));
    symlinkSync(join(parent, 'private/index.html.md'), join(out, TWIN));
    expect(await call('read_page', GUIDE)).toMatch(/^Error: .* by a symbolic link/);

    const page = { path: '/../private/', title: 'Private', languages: ['en'], details: 0 };
    writeFiles(out, editIndex(first, { pages: [page] }));
    expect(await call('read_page', { url: '../private/' })).toMatch(/^Error: .* is not inside it/);

    mkdirSync(join(parent, 'site'));
    symlinkSync(out, join(parent, 'site/out'));
    expect(await (await connect(join(parent, 'site')))('read_page', GUIDE)).toMatch(
      /by a symbolic link/,
    );
  });
});

describe('a URL', () => {
  it('may be that of the root, of any page, or of an origin that leads into the base path', async () => {
    const { origin } = await listen((request, response) => {
      if (request.url === '/') return response.writeHead(307, { location: '/kit/' }).end();
      if (request.url === '/kit/')
        return response.end('<link href="/kit/_vitrine/shell/icon.svg">');
      host(() => first)(request, response);
    });
    for (const path of ['/kit', '/kit/guide/?a=1#b', '']) {
      const call = await connect(origin + path);
      expect(await call('search', { query: 'walrus' })).toContain(
        `${origin}/kit/guide/#about-walrus`,
      );
      expect(await call('read_page', { url: `${origin}/kit/guide/` })).toContain('## About walrus');
    }
  });

  it('is not taken for the site above it, when it is an older version of that', async () => {
    const { origin } = await listen((request, response) =>
      request.url === '/kit/v1/'
        ? response.end('<link href="/kit/v1/_vitrine/shell/icon.svg">')
        : host(() => first)(request, response),
    );
    const call = await connect(`${origin}/kit/v1/`);
    expect(await call('read_page', GUIDE)).toMatch(/^Error: .*by an older Vitrine/);
  });

  it('follows a deploy, even one in the middle of an answer', async () => {
    let files = first;
    let next: Files | undefined;
    const { origin } = await listen((request, response) => {
      host(() => files)(request, response);
      files = next ?? files;
    });
    const call = await connect(`${origin}/kit/`);
    expect(await call('read_page', GUIDE)).toContain('walrus');
    next = second;
    expect(await call('search', { query: 'penguin' })).toContain('#about-penguin');
    [files, next] = [first, undefined];
    expect(await call('search', { query: 'walrus' })).toContain('#about-walrus');
  });

  it('says why it cannot be served', async () => {
    const page = (html: string) => (_, response) =>
      response.setHeader('content-type', 'text/html').end(html);
    for (const [answer, reason] of [
      [page('<h1>Any address</h1>'), /is not a Vitrine site.*has no \/_vitrine\/mcp\.json/],
      [page('<link href="/_vitrine/shell/icon.svg">'), /by an older Vitrine/],
      [(_, response) => response.writeHead(403).end(), /not a public one: it answered 403/],
      [(_, response) => response.writeHead(500).end(), /answered 500/],
      [(_, response) => response.destroy(), /could not be read/],
      [(_, response) => response.writeHead(302, { location: '/again' }).end(), /more than 5 times/],
      [(_, response) => response.end(Buffer.alloc(30_000_001)), /is over 30 MB/],
    ]) {
      const call = await connect((await listen(answer)).origin);
      expect(await call('search', { query: 'walrus' })).toMatch(reason);
    }
    await expect(connect('ftp://127.0.0.1/')).rejects.toThrow('not a valid http or https address');
  });

  it('is never left, by a redirect, an argument or a URL in its files', async () => {
    const other = await listen(host(() => first));
    const address = other.origin.replace('http:', '');
    let files = editIndex(first, { url: other.origin });
    const { origin } = await listen((request, response) =>
      request.url === `/kit${TWIN}`
        ? response.writeHead(302, { location: other.origin + request.url }).end()
        : host(() => files)(request, response),
    );
    const call = await connect(`${origin}/kit/`);
    expect(await call('read_page', GUIDE)).toMatch(/^Error: .*nothing outside .* is read/);
    expect(await call('read_page', { url: `${other.origin}/kit/guide/` })).toMatch(/^Error: /);
    for (const search of [`${other.origin}/`, `${address}/`, `@${address.slice(2)}/`, '/../']) {
      files = editIndex(first, { languages: [{ code: 'en', search }] });
      expect(await call('search', { query: 'walrus' })).toMatch(/^Error: .* is not inside it/);
    }
    expect(other.asked).toEqual([]);
  });
});
