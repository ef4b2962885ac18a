import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { copyWhole } from './target-folder.js';

vi.mock('node:fs', { spy: true });

it.each(['empty', 'empty/new/docs'])('takes back its files when the disk fills in %s', (path) => {
  const root = mkdtempSync(join(tmpdir(), 'vitrine-copy-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['from/a', 'from/b', 'empty']) {
    mkdirSync(join(root, folder), { recursive: true });
  }
  vi.mocked(cpSync)
    .mockImplementationOnce((_, to) => writeFileSync(to, 'whole'))
    .mockImplementationOnce((_, to) => {
      writeFileSync(to, 'half');
      throw new Error('ENOSPC: no space left on device');
    });

  expect(() => copyWhole(join(root, 'from'), join(root, path))).toThrow(
    /cannot be written.*ENOSPC/,
  );
  expect(readdirSync(join(root, 'empty'))).toEqual([]);
});
