import { createHash, type Hash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { listPaths } from './list-paths.js';

/** Pages, their payloads, the service worker and Next's manifests. */
const NAMES_THE_BUILD = /\.(html|txt|js|json)$/;
/** Next streams a page's payload as several scripts, and may cut it anywhere. */
const SEAM = /("\]\)<\/script><script[^>]*>self\.__next_f\.push\(\[1,")/;

/** A run of a draft's characters, from `start` up to `end`, and where a file has it. */
interface Place {
  draft: string;
  offset: number;
  start: number;
  end: number;
}

/**
 * Replaces the id that an export was built under by a hash of all its files, and gives that.
 *
 * An open tab and the service worker tell deploys apart by this id. Next wants it before it starts,
 * when nothing knows all that it will read: a linked library, the site's own `app/`, the environment.
 * `urls` holds other drafts to replace, each with ASCII text of the same length.
 */
export function sealBuild(
  folder: string,
  draftId: string,
  urls: Map<string, string> = new Map(),
): string {
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(1 << 20);
  const places = new Map<string, Place[]>();

  for (const path of listPaths(folder)) {
    const file = join(folder, path);
    hash.update(`\0${path}\0`);
    if (NAMES_THE_BUILD.test(path)) {
      const bytes = readFileSync(file);
      hash.update(bytes);
      const found = findPlaces(bytes, [draftId, ...urls.keys()], path.endsWith('.html'));
      if (found.length > 0) places.set(file, found);
    } else {
      hashInChunks(file, hash, chunk);
    }
  }

  const id = hash.digest('hex').slice(0, draftId.length);
  for (const [file, found] of places) {
    withFile(file, 'r+', (descriptor) => {
      for (const { draft, offset, start, end } of found)
        writeSync(descriptor, (urls.get(draft) ?? id).slice(start, end), offset);
    });
  }
  const manifests = join(folder, '_next', 'static');
  if (existsSync(join(manifests, draftId)))
    renameSync(join(manifests, draftId), join(manifests, id));
  return id;
}

function findPlaces(bytes: Buffer, drafts: string[], isPage: boolean): Place[] {
  const text = bytes.toString('latin1');
  const pieces = isPage ? text.split(SEAM) : [text];
  const joined = pieces.filter((_, index) => index % 2 === 0).join('');

  /** Where the file has a character of the text without seams. */
  function toOffset(index: number): number {
    let offset = index;
    for (let piece = 0; (index -= pieces[piece]?.length ?? Infinity) >= 0; piece += 2) {
      offset += pieces[piece + 1]?.length ?? 0;
    }
    return offset;
  }

  const places: Place[] = [];
  for (const draft of drafts) {
    for (let at = joined.indexOf(draft); at !== -1; at = joined.indexOf(draft, at + draft.length)) {
      const offset = toOffset(at);
      if (text.startsWith(draft, offset)) {
        places.push({ draft, offset, start: 0, end: draft.length });
        continue;
      }
      for (let start = 0; start < draft.length; start++) {
        places.push({ draft, offset: toOffset(at + start), start, end: start + 1 });
      }
    }
  }
  return places;
}

/** A video in `public/` may not fit in memory. */
function hashInChunks(file: string, hash: Hash, chunk: Buffer): void {
  withFile(file, 'r', (descriptor) => {
    for (let size; (size = readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  });
}

function withFile(file: string, flags: string, work: (descriptor: number) => void): void {
  const descriptor = openSync(file, flags);
  try {
    work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
