import { relative, sep } from 'node:path';

/** How a module in `folder` names `file`: with forward slashes, and starting with a dot. */
export function toSpecifier(folder: string, file: string): string {
  const path = relative(folder, file).split(sep).join('/');
  return path.startsWith('../') ? path : `./${path}`;
}
