import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DRAFT_ID as DRAFT, sealBuild } from './build-id.js';

const SEAM = '"])</script><script>self.__next_f.push([1,"';

const getFiles = (id: string): Record<string, string> => ({
  'index.html': `<p>列</p><script>self.__next_f.push([1,"{\\"b\\":\\"${id}\\"}"])</script>`,
  'cut/index.html': `<p>列</p>${id.slice(0, 7)}${SEAM}${id.slice(7)} ${id}`,
  'index.txt': `0:{"b":"${id}"}\n1:{"buildId":"${id}"}`,
  'sw.js': `const settings = {"deploy":"${id}"};`,
  'logo.png': 'pixels',
  '_next/static/chunks/a.js': 'run()',
  [`_next/static/${id}/_buildManifest.js`]: '{}',
});

function seal(more: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'vitrine-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries({ ...getFiles(DRAFT), ...more })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return { folder, id: sealBuild(folder) };
}

it('puts the new id wherever the old one was, even across two scripts', () => {
  const { folder, id } = seal();

  expect(id).toMatch(/^[\da-f]{20}$/);
  expect(readdirSync(join(folder, '_next/static'))).not.toContain(DRAFT);
  for (const [path, text] of Object.entries(getFiles(id))) {
    expect(readFileSync(join(folder, path), 'utf8')).toBe(text);
  }
});

it('gives the same files the same id, and any other files another', () => {
  const changes: Record<string, string>[] = [
    {},
    { '_next/static/chunks/a.js': 'walk()' },
    { 'logo.png': 'other pixels' },
    { '.well-known/a': '' },
    { '.well-known/b': '' },
  ];

  expect(seal().id).toBe(seal().id);
  expect(new Set(changes.map((change) => seal(change).id)).size).toBe(changes.length);
});

it('finds the id wherever a script cuts it', () => {
  const cutAt = (text: string, at: number) =>
    `列${SEAM}a${text.slice(0, at)}${SEAM}${text.slice(at)}b`;
  const cuts = [...DRAFT, ''].map((_, at) => at);
  const { folder, id } = seal(
    Object.fromEntries(cuts.map((at) => [`${at}.html`, cutAt(DRAFT, at)])),
  );

  for (const at of cuts)
    expect(readFileSync(join(folder, `${at}.html`), 'utf8')).toBe(cutAt(id, at));
});
