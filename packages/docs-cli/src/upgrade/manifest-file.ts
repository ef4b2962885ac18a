import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

/** A `package.json` or a `pnpm-workspace.yaml`. */
export interface ManifestFile {
  file: string;
  /** With the edits that are planned so far. */
  text: string;
}

export const DEPENDENCIES: string[][] = [
  ['dependencies'],
  ['devDependencies'],
  ['optionalDependencies'],
];
export const OVERRIDES: string[][] = [['overrides'], ['pnpm', 'overrides'], ['resolutions']];

export const isPackageJson = ({ file }: ManifestFile): boolean => file.endsWith('.json');

export function readField(manifest: ManifestFile, path: string[]): unknown {
  const text = manifest.text.replace(/^\uFEFF/, '');
  const data = isPackageJson(manifest) ? JSON.parse(text) : parse(text);
  return path.reduce((value, key) => value?.[key], data);
}

/** The names and specifiers in one of a manifest's lists. */
export function readEntries(manifest: ManifestFile, path: string[]): Map<string, string> {
  const entries = Object.entries(readField(manifest, path) ?? {});
  return new Map(entries.filter(([, value]) => typeof value === 'string'));
}

/** The manifests that a folder has. */
export function readManifests(folder: string): ManifestFile[] {
  const files = ['package.json', 'pnpm-workspace.yaml'].map((name) => join(folder, name));
  return files.filter(existsSync).map((file) => {
    try {
      const bytes = readFileSync(file);
      if (!isUtf8(bytes)) throw new Error('It has to be saved as UTF-8.');
      const manifest = { file, text: bytes.toString() };
      readField(manifest, []);
      return manifest;
    } catch (error) {
      throw new Error(
        `${file} cannot be read. Mend it, and upgrade again.\n${(error as Error).message}`,
        {
          cause: error,
        },
      );
    }
  });
}
