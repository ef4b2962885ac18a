import { readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import { imageSize } from 'image-size';
import { hash } from '../base/cache/hash.js';
import type { Asset } from '../base/model.js';

export interface FileFacts {
  hash: string;
  /** Absent when the file is no image, or does not tell. */
  size?: { width: number; height: number };
  /** Whether it is an SVG drawn in `currentColor`. */
  usesTextColor: boolean;
}

const known = new Map<string, { stamp: string; facts: FileFacts }>();

/** Reads a file again only once it has changed, as a site can have gigabytes of them. */
export function inspectFile(file: string): FileFacts {
  const { ino, size, mtimeNs, ctimeNs } = statSync(file, { bigint: true });
  const stamp = [ino, size, mtimeNs, ctimeNs].join();
  const entry = known.get(file);
  if (entry?.stamp === stamp) return entry.facts;
  const bytes = readFileSync(file);
  const usesTextColor = /\.svg$/i.test(file) && /currentcolor/i.test(bytes.toString());
  const facts = { hash: hash(bytes).slice(0, 8), size: measure(bytes), usesTextColor };
  known.set(file, { stamp, facts });
  return facts;
}

function measure(bytes: Uint8Array): FileFacts['size'] {
  try {
    const { width, height, orientation = 1 } = imageSize(bytes);
    // From 5 on, an EXIF orientation turns a photo on its side.
    return orientation < 5 ? { width, height } : { width: height, height: width };
  } catch {
    return undefined;
  }
}

export function createImageAsset(file: string): Asset {
  const { name, ext } = parse(file);
  const path = `/_vitrine/images/${toSafeName(`${name}.${inspectFile(file).hash}${ext}`)}`;
  return { path, read: () => readFile(file) };
}

/** Its hash is a folder, so that a download keeps its name. */
export function createFileAsset(file: string): Asset {
  const path = `/_vitrine/files/${inspectFile(file).hash}/${toSafeName(basename(file))}`;
  return { path, read: () => readFile(file) };
}

function toSafeName(name: string): string {
  return name.normalize().replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '-');
}
