import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseRecord } from '../receiver/parse-record.js';
import type { StoredRecord } from '../receiver/records.js';

/** Not `readline`, which also splits at characters that a JSON string may hold. */
async function* readLines(file: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

function parseLine(line: string): StoredRecord | undefined {
  try {
    const value = JSON.parse(line);
    const record = parseRecord(value, new Date(value.time).toISOString());
    return record.kind === value.kind ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Each line of a folder's `.jsonl` files: a record, or `undefined` if it is torn or too new. */
export async function* readRecords(folder: string): AsyncGenerator<StoredRecord | undefined> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new Error(`Cannot read the folder ${folder} (${error.code}).`);
  });
  for (const name of names.filter((each) => each.endsWith('.jsonl')).sort()) {
    for await (const line of readLines(join(folder, name))) {
      if (line.trim()) yield parseLine(line.trim());
    }
  }
}
