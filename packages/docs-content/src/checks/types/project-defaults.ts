import type ts from 'typescript';
import { ancestors } from '../../base/files/site-path.js';
import { createPackageFinder, readManifest } from '../../modules/packages/installed.js';

/** The defaults that TypeScript 6 changed, as they were before. */
const BEFORE_6: ts.CompilerOptions = {
  strict: false,
  types: ['*'],
  noUncheckedSideEffectImports: false,
  libReplacement: true,
};

/**
 * What a tsconfig in this folder means by the options that it leaves out. That depends on the
 * TypeScript that the project names: one that is merely installed may be ours, hoisted by npm.
 */
export function getProjectDefaults(folder: string): ts.CompilerOptions {
  const owner = ancestors(folder).find((each) => {
    const { dependencies, devDependencies } = readManifest(each) ?? {};
    return dependencies?.typescript ?? devDependencies?.typescript;
  });
  const version = owner && createPackageFinder()('typescript', owner)?.version;
  return version && parseInt(version) >= 6 ? {} : BEFORE_6;
}
