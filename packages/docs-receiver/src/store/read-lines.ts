import { createReadStream } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** A carriage return at the end of a chunk may be the first half of a Windows line end. */
const LINE_END = /\r?\n|\r(?!$)/;

/**
 * A file's lines: UTF-16 by its byte-order mark, and anything else as UTF-8. Not `readline`, which
 * also splits at characters that a JSON string may hold.
 */
export async function* readLines(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  try {
    for await (const chunk of createReadStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(LINE_END);
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    throw new Error(`${file} cannot be read. ${(error as Error).message}`, { cause: error });
  }
  yield rest + (decoder?.decode() ?? '');
}
