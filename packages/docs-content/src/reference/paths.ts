import { decodePath, encodePath, isOutsideUrl } from '@vitrine/docs-core';
import type { ApiConfig } from '../base/config-types.js';

/** Decoded, with a final slash. */
export function getIndexPath({ path }: ApiConfig): string {
  return `${decodePath(path).normalize()}/`.replace(/\/+/g, '/');
}

/** Encodes an `href` of the model: a decoded path that may have a fragment, or another site's URL. */
export function toUrl(href: string): string {
  return isOutsideUrl(href) ? href : href.split('#').map(encodePath).join('#');
}
