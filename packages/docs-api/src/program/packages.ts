import { dirname, join } from 'node:path';
import type ts from 'typescript';
import type { ApiProgram } from './program.js';

/** The installed package that declares something. The site's own source has none. */
export function packageOf(node: ts.Node): string | undefined {
  return /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(node.getSourceFile().fileName)?.[1];
}

export function isFromReact(node: ts.Node | undefined): boolean {
  return node !== undefined && packageOf(node) === '@types/react';
}

/** Whether it is part of the language or the DOM. */
export function isBuiltIn(node: ts.Node | undefined): boolean {
  return node !== undefined && packageOf(node) === 'typescript';
}

/** The name in the nearest `package.json` that has one. */
export function findPackageName(file: string, program: ApiProgram): string | undefined {
  const folder = dirname(file);
  if (folder === file) return undefined;
  try {
    const { name } = JSON.parse(program.read(join(folder, 'package.json')) ?? '{}') as {
      name?: unknown;
    };
    if (typeof name === 'string') return name;
  } catch {
    // A manifest that cannot be parsed names nothing.
  }
  return findPackageName(folder, program);
}
