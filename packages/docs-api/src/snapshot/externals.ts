import type ts from 'typescript';
import { findManifest, packageOf } from '../program/packages.js';
import type { ApiProgram } from '../program/program.js';
import type { Reader } from '../shape/reader.js';

/**
 * The user installs the language, React and the library's peers, so a change to their types is not
 * the library's. A change to the types of its own dependencies is.
 */
export function createExternalFinder(
  entries: ts.SourceFile[],
  { read }: ApiProgram,
): Reader['findExternal'] {
  const manifests = entries.map(({ fileName }) => findManifest(fileName, read)?.manifest ?? {});
  const own = new Set(manifests.map(({ name }) => name));
  const peers = manifests.flatMap(({ peerDependencies }) => Object.keys(peerDependencies ?? {}));
  const externals = new Set(['typescript', 'csstype', ...peers]);
  const known = new Map<ts.SourceFile, string | undefined>();
  return (node) => {
    const file = node?.getSourceFile();
    if (file && !known.has(file)) {
      const name = packageOf(file) ?? findManifest(file.fileName, read)?.manifest.name ?? '';
      const isExternal = !own.has(name) && (externals.has(name) || name.startsWith('@types/'));
      known.set(file, isExternal ? name : undefined);
    }
    return file && known.get(file);
  };
}
