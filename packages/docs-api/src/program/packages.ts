import { dirname, join } from 'node:path';
import type ts from 'typescript';

const packages = new WeakMap<ts.SourceFile, string | undefined>();

/** The installed package that declares something. The site's own source has none. */
export function packageOf(node: ts.Node): string | undefined {
  const file = node.getSourceFile();
  if (!packages.has(file)) {
    packages.set(file, /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(file.fileName)?.[1]);
  }
  return packages.get(file);
}

export function isFromReact(node: ts.Node | undefined): boolean {
  return node !== undefined && packageOf(node) === '@types/react';
}

/** Whether it is part of the language or the DOM. */
export function isBuiltIn(node: ts.Node | undefined): boolean {
  return node !== undefined && packageOf(node) === 'typescript';
}

/** Whether only React declares it, as it does the DOM's attributes. Those are never listed. */
export function isAttribute({ declarations = [] }: ts.Symbol): boolean {
  return declarations.length > 0 && declarations.every(isFromReact);
}

/** Whether only React, the DOM or the language declare it. */
export function isPlatform({ declarations = [] }: ts.Symbol): boolean {
  return declarations.length > 0 && declarations.every((n) => isFromReact(n) || isBuiltIn(n));
}

interface Manifest {
  name: string;
  version: string;
  peerDependencies: Record<string, string>;
  imports?: Record<string, unknown>;
}

/** The nearest `package.json` that has a name, or `imports`. */
export function findManifest(
  file: string,
  read: (file: string) => string | undefined,
): { folder: string; manifest: Partial<Manifest> } | undefined {
  const folder = dirname(file);
  if (folder === file) return undefined;
  try {
    const manifest = JSON.parse(read(join(folder, 'package.json')) ?? '{}') as Partial<Manifest>;
    if (typeof manifest.name === 'string' || manifest.imports) return { folder, manifest };
  } catch {
    // A manifest that cannot be parsed names nothing.
  }
  return findManifest(folder, read);
}
