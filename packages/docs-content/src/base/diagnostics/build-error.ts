import type { AnyDiagnostic } from './diagnostic.js';
import { formatDiagnostics, sortDiagnostics } from './format-diagnostics.js';

/** Every mistake that stops a build. Its message is ready to print, and needs no stack. */
export class BuildError extends Error {
  override readonly name: string = 'BuildError';
  readonly diagnostics: AnyDiagnostic[];

  constructor(diagnostics: readonly AnyDiagnostic[]) {
    super(formatDiagnostics(diagnostics));
    this.diagnostics = sortDiagnostics(diagnostics);
  }
}

export function throwIfErrors(diagnostics: AnyDiagnostic[]): void {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new BuildError(errors);
}
