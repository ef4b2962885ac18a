// Apart from log.ts, which every command loads, as this brings in the compiler.
import { formatDiagnostics, type Diagnostic } from '@vitrine/docs-content';
import colors from 'picocolors';

export function logWarnings(warnings: Diagnostic[]): void {
  if (warnings.length > 0) console.warn(colors.yellow(formatDiagnostics(warnings)));
}
