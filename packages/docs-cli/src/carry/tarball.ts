import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Tarball {
  /** Of its package. */
  name: string;
  file: string;
  bytes: Buffer;
}

const FILE = /^vitrine-(docs-[a-z\d-]+?)-(\d+\.\d+\.\d+(?:-[a-z]+\.\d+)?)(?:-[\da-f]{10})?\.tgz$/;

/**
 * The file's name has a hash of its contents. A version does not tell two commits apart, and under
 * an old name npm and pnpm keep the code that their lockfile knows.
 */
export function toTarball(name: string, version: string, bytes: Buffer): Tarball {
  // Unzipped, as each release of Node may compress differently.
  const hash = createHash('sha256').update(gunzipSync(bytes)).digest('hex').slice(0, 10);
  return { name, file: `vitrine-${basename(name)}-${version}-${hash}.tgz`, bytes };
}

/** The package that a file is named for. Earlier sites, and `npm pack`, have no hash in the name. */
export function parseTarballName(file: string): { name: string; version: string } | undefined {
  const [, name, version] = FILE.exec(file) ?? [];
  return name && version ? { name: `@vitrine/${name}`, version } : undefined;
}

export function hasSameContents(a: Buffer, b: Buffer): boolean {
  try {
    return gunzipSync(a).equals(gunzipSync(b));
  } catch {
    return false;
  }
}
