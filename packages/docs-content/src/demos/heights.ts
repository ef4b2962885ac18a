import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DemoHeights } from '@vitrine/docs-core';
import { z } from 'zod';
import { describeThrown } from '../base/diagnostics/describe-thrown.js';
import type { Report } from '../base/diagnostics/diagnostic.js';
import { decodeText } from '../base/files/read-text.js';

export const HEIGHTS_FILE = 'demo-heights.json';

const HINT = `Write it as { "content/Basic.tsx": [phone, desktop] }, in pixels, or delete it.`;

const pairSchema = z.tuple([z.number().min(0), z.number().min(0)]);

/** The recorded heights of a site's demos, by the path of each entry file. */
export function readHeights(root: string, report: Report): Map<string, DemoHeights> {
  const heights = new Map<string, DemoHeights>();
  const path = join(root, HEIGHTS_FILE);
  if (!existsSync(path)) return heights;
  const fail = (message: string) =>
    report({ code: 'demo-heights', severity: 'error', file: HEIGHTS_FILE, message, hint: HINT });

  let recorded: unknown;
  try {
    recorded = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    fail(`The heights cannot be read. ${describeThrown(error)}`);
    return heights;
  }
  const byFile = z.record(z.string(), z.unknown()).safeParse(recorded).data;
  if (!byFile) fail('The heights are not an object.');
  for (const [file, value] of Object.entries(byFile ?? {})) {
    const pair = pairSchema.safeParse(value).data;
    if (pair) heights.set(file, pair);
    else fail(`The heights of "${file}" are not two numbers.`);
  }
  return heights;
}
