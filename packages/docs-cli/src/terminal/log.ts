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

export function logWarning(message: string): void {
  console.warn(colors.yellow(`Warning: ${message}`));
}

/** The message alone: a stack helps only with a fault of ours, and `VITRINE_DEBUG=1` shows it. */
export function logError(error: unknown): void {
  if (process.env.VITRINE_DEBUG || !(error instanceof Error)) console.error(error);
  else console.error(colors.red(error.message));
}
