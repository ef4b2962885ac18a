import type { CalloutKind } from '@vitrine/docs-core';

export const KINDS: ReadonlyMap<string, CalloutKind> = new Map<string, CalloutKind>([
  ['info', 'info'],
  ['success', 'success'],
  ['warning', 'warning'],
  ['error', 'error'],
  ['note', 'info'],
  ['important', 'info'],
  ['tip', 'success'],
  ['caution', 'warning'],
  ['danger', 'error'],
]);

/** The name in a line such as `:::warning Title`, and what follows it. */
export function splitOpener(line: string): { name: string; rest: string } {
  const [, name = '', rest = ''] = /^:+\s*([\p{L}\d_-]+)\s*(.*)/su.exec(line) ?? [];
  return { name, rest };
}

export function opensCallout(line: string): boolean {
  return KINDS.has(splitOpener(line).name.toLowerCase());
}
