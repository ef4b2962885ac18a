import { isUtf8 } from 'node:buffer';

/** Bytes that are not text in an encoding that can be told without guessing. */
export class EncodingError extends Error {
  override readonly name: string = 'EncodingError';
  readonly line: number;
  readonly hint: string = 'Save the file as UTF-8 (in most editors, "Save with encoding").';

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/**
 * Decodes code that others read too. Node and the bundler know only UTF-8.
 * @throws {EncodingError} for anything else.
 */
export function decodeCode(bytes: Buffer): string {
  const text = decodeText(bytes);
  if (!findUtf16Order(bytes)) return text;
  throw new EncodingError('The file is UTF-16, and code that is imported must be UTF-8.', 1);
}

/**
 * Decodes UTF-8 or UTF-16 into text with line feeds and no byte-order mark.
 * @throws {EncodingError} for anything else.
 */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const order = findUtf16Order(buffer);
  const text = normalizeText(order ? decodeUtf16(buffer, order) : decodeUtf8(buffer));
  const nul = text.indexOf('\0');
  if (nul !== -1) {
    throw new EncodingError(
      'The file holds a NUL character, so it is binary, UTF-32 or a mix of encodings.',
      lineAt(text, nul),
    );
  }
  return text;
}

/** Drops a byte-order mark, and turns every kind of line end into a line feed. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

function findUtf16Order(bytes: Buffer): 'LE' | 'BE' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'LE';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'BE';
  if (bytes.length % 2 === 1 || !bytes.includes(0)) return undefined;

  // With no mark, ASCII gives the order away: even Chinese text has spaces and line ends.
  const units = { LE: 0, BE: 0 };
  for (let index = 0; index < bytes.length; index += 2) {
    const [first = 0, second = 0] = [bytes[index], bytes[index + 1]];
    if (second === 0) units.LE += weigh(first);
    if (first === 0) units.BE += weigh(second);
  }
  // A stray NUL in UTF-8 text must not turn the whole file into ideographs.
  const zeros = bytes.reduce((count, byte) => count + Number(byte === 0), 0);
  const hasWideBreak = bytes.includes('\n\0') || bytes.includes('\0\n');
  if (zeros * 8 < bytes.length && (isUtf8(bytes) || !hasWideBreak)) return undefined;
  return units.LE >= units.BE ? 'LE' : 'BE';
}

/** A letter beside a zero may be half of an ideograph, such as U+4E00; white space hardly ever is. */
function weigh(byte: number): number {
  if (byte === 0x0a || byte === 0x20) return 100;
  return byte < 0x80 ? 1 : 0;
}

function decodeUtf16(bytes: Buffer, order: 'LE' | 'BE'): string {
  const whole = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  const text = (order === 'BE' ? whole.swap16() : whole).toString('utf16le');
  const broken = whole.length < bytes.length ? text.length : text.search(/\p{Surrogate}/u);
  if (broken !== -1) {
    throw new EncodingError('The file is UTF-16 with a broken character.', lineAt(text, broken));
  }
  return text;
}

function decodeUtf8(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  const lines = bytes.toString('latin1').split(/\r\n?|\n/);
  throw new EncodingError(
    'The file is not UTF-8 or UTF-16 text. It may be in an older encoding, such as Windows-1252 or GBK.',
    lines.findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))) + 1,
  );
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r\n?|\n/).length;
}
