import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { HostFile } from './host.js';

export const readIfThere = (path: string): string | undefined =>
  existsSync(path) ? legacyHookDecode(readFileSync(path), 'utf-8') : undefined;

export type FilePlan =
  | { action: 'write' | 'update'; content: string }
  | { action: 'keep' }
  /** The file is there, and holds something that would be lost. */
  | { action: 'refuse' };

export function planFile({ path, content, update }: HostFile): FilePlan {
  const existing = readIfThere(path);
  if (existing === undefined) return { action: 'write', content };
  if (existing.replaceAll('\r\n', '\n') === content) return { action: 'keep' };
  const updated = update?.(existing);
  if (updated === undefined) return { action: 'refuse' };
  return updated === existing ? { action: 'keep' } : { action: 'update', content: updated };
}
