import { join } from 'node:path';
import type { LibraryContext } from './context.js';
import type { ApiProgram } from './program/program.js';
import { createLoader } from './code/files.js';
import { createTracer, type Tracer } from './code/tracer.js';

/** Finds the code behind an export, in its source or in the JavaScript beside its types. */
export function createCodeFinder(
  program: ApiProgram,
): { tracer: Tracer } & Pick<LibraryContext, 'findCode'> {
  const load = createLoader(program);
  const tracer = createTracer(load);
  return {
    tracer,
    findCode({ access }, module) {
      if (!module) return [];
      const { file, specifier } = module;
      const isPackage = !program.isSource(specifier);
      const script = isPackage ? specifier : file.fileName.replace(/\.d\.([cm]?)ts$/, '.$1js');
      const start = file.isDeclarationFile ? load(script, join(program.root, 'index.js')) : file;
      return access.reduce(tracer.traceMember, tracer.trace(start));
    },
  };
}
