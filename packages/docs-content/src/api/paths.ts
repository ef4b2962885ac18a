import { decodePath } from '@vitrine/docs-core';
import type { ApiConfig } from './config.js';

/** Decoded, with a final slash. */
export function getIndexPath({ path }: ApiConfig): string {
  return `${decodePath(path).normalize()}/`.replace(/\/+/g, '/');
}

/** `charts-x-axis` for `ChartsXAxis`, and `tabs-root` for `Tabs.Root`. */
export function toSlug(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[a-z])(?=\d)/g, '-')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase();
}
