import { formatDiagnostics, type Diagnostic } from '@vitrine/docs-content';
import colors from 'picocolors';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function logStep(message: string): void {
  console.log(`${colors.cyan('›')} ${message}`);
}

export function logDone(message: string): void {
  console.log(`${colors.green('✓')} ${message}`);
}

export function logWarnings(warnings: Diagnostic[]): void {
  if (warnings.length > 0) console.warn(colors.yellow(formatDiagnostics(warnings)));
}

/** The message alone: a stack helps only with a fault of ours, and `VITRINE_DEBUG=1` shows it. */
export function logError(error: unknown): void {
  if (process.env.VITRINE_DEBUG || !(error instanceof Error)) console.error(error);
  else console.error(colors.red(error.message));
}
