import { createHash } from 'node:crypto';
import type { ApiSnapshot } from '../snapshot-model.js';
import { pack, unpack, type Tables } from './pack.js';

const FORMAT = 'vitrine-api-snapshot';
const VERSION = 1;

/** Of the content and not the text, so that a formatter may rewrite the file. */
function toChecksum({ exports, members, types }: Tables): string {
  return createHash('sha256')
    .update(JSON.stringify([exports, members, types]))
    .digest('hex')
    .slice(0, 16);
}

/** JSON, with an entry on each line. One API always gives the same text. */
export function formatSnapshot(snapshot: ApiSnapshot): string {
  const tables = pack(snapshot);
  const head = {
    format: FORMAT,
    version: VERSION,
    release: snapshot.release,
    checksum: toChecksum(tables),
  };
  const lists = Object.entries(tables).map(
    ([key, list]: [string, unknown[]]) =>
      `"${key}":[\n${list.map((each) => JSON.stringify(each)).join(',\n')}\n]`,
  );
  return `${JSON.stringify(head).slice(0, -1)},\n${lists.join(',\n')}}\n`;
}

const RESTORE =
  'Restore it from version control, or write it again with `vitrine snapshot --force`.';

/** A `problem` goes after the file's name: "is damaged". */
export function parseSnapshot(text: string): ApiSnapshot | { problem: string; hint: string } {
  let file: (Tables & Record<'format' | 'version' | 'release' | 'checksum', unknown>) | null;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, '')) as typeof file;
  } catch {
    return { problem: 'is not valid JSON, as after a merge conflict', hint: RESTORE };
  }
  if (file?.format !== FORMAT) {
    return {
      problem: 'is not an API snapshot',
      hint: 'Snapshots are written by `vitrine snapshot`, in a folder of their own.',
    };
  }
  if (typeof file.version === 'number' && file.version > VERSION) {
    return {
      problem: `has format version ${file.version}, and this Vitrine reads version ${VERSION}`,
      hint: 'Upgrade Vitrine.',
    };
  }
  if (file.version !== VERSION || file.checksum !== toChecksum(file)) {
    return { problem: 'is damaged: its content does not match its checksum', hint: RESTORE };
  }
  return { ...(typeof file.release === 'string' && { release: file.release }), ...unpack(file) };
}
