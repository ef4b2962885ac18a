import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { takeSnapshot } from '@vitrine/docs-api';
import {
  diffSnapshots,
  formatSnapshot,
  parseSnapshot,
  type ApiChange,
  type ApiSnapshot,
} from '@vitrine/docs-api/changes';
import { writeFiles } from '../../../docs-content/src/testing/temp-site.js';

const MODULES = join(import.meta.dirname, '../../../../node_modules');

/** Of a library whose entry is `index.tsx`, as it comes back from its file. */
export function snapshotOf(files: Record<string, string>): ApiSnapshot {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-')));
  try {
    writeFiles(root, files);
    symlinkSync(MODULES, join(root, 'node_modules'), 'junction');
    const { snapshot } = takeSnapshot({ root, from: './index.tsx' });
    return parseSnapshot(formatSnapshot(snapshot)) as ApiSnapshot;
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** Compares many pairs of sources with two programs. In each, `$` ends every exported name. */
export function diffEach(pairs: [before: string, after: string][]): ApiChange[][] {
  const [before, after] = [0, 1].map((side) =>
    snapshotOf({
      'index.tsx': pairs.map((_, index) => `export * from './case${index}';`).join('\n'),
      ...Object.fromEntries(
        pairs.map((pair, index) => [
          `case${index}.tsx`,
          `import * as React from 'react';\n${pair[side].replace(/(?<=\w)\$/g, `X${index}X`)}\nexport {};`,
        ]),
      ),
    }),
  );
  return pairs.map((_, index) => {
    const mark = `X${index}X`;
    const pick = (all: ApiSnapshot) => ({
      ...all,
      exports: all.exports.filter(({ name }) => name.includes(mark)),
    });
    return JSON.parse(
      JSON.stringify(diffSnapshots(pick(before), pick(after))).replaceAll(mark, ''),
    );
  });
}
