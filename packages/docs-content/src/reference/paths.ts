import { decodePath } from '@vitrine/docs-core';
import type { ApiConfig } from '../base/config-types.js';

/** Decoded, with a final slash. */
export function getIndexPath({ path }: ApiConfig): string {
  return `${decodePath(path).normalize()}/`.replace(/\/+/g, '/');
}
