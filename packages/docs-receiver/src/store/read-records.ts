import { parseRecord } from '../records/parse-record.js';
import type { StoredRecord } from '../records/records.js';
import { readRows } from './read-rows.js';

const SAVE_AS_UTF8 = 'Save the file as UTF-8.';

function parseJson(line: string) {
  try {
    return JSON.parse(line);
  } catch {
    throw new Error(
      line.includes('\0')
        ? `It holds a NUL character, so it may be binary, or UTF-16 with no byte-order mark. ${SAVE_AS_UTF8}`
        : 'It is not whole JSON. Each record must be on one line.',
    );
  }
}

function parseLine(line: string): StoredRecord {
  const value = parseJson(line);
  if (value?.v > 1) throw new Error('It is of a later version. Update Vitrine to read it.');
  const record = parseRecord(value, '', 'A line');
  if (record.kind !== value.kind) throw new Error(`kind must be "${record.kind}".`);
  const time = new Date(value.time ?? NaN);
  if (Number.isNaN(time.getTime())) throw new Error('time must be a date, in ISO 8601.');
  return { ...record, time: time.toISOString() };
}

/** Each line's record, or `undefined` if it has none. It warns once for each kind of damage. */
export async function* readRecords(
  file: string,
  warn: (message: string) => void,
): AsyncGenerator<StoredRecord | undefined> {
  const skipped = new Map<string, { first: number; count: number }>();
  let broken: number | undefined;
  let number = 0;
  for await (const text of readRows(file)) {
    number += 1;
    // This also drops the byte-order mark of a file that was joined to another.
    const line = text.trim();
    if (!line) continue;
    let record: StoredRecord | undefined;
    try {
      record = parseLine(line);
      if (line.includes('\uFFFD')) broken ??= number;
    } catch (error) {
      const { message } = error as Error;
      const { first = number, count = 0 } = skipped.get(message) ?? {};
      skipped.set(message, { first, count: count + 1 });
    }
    yield record;
  }

  for (const [cause, { first, count }] of skipped) {
    const others = count > 1 ? `, and ${count - 1} more like it` : '';
    warn(`${file}:${first}: Skipped this line${others}. ${cause}`);
  }
  if (broken) {
    warn(
      `${file}:${broken}: This line has a broken character, so the file may be in an older encoding, such as Windows-1252. ${SAVE_AS_UTF8}`,
    );
  }
}
