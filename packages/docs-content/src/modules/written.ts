import { join } from 'node:path';
import type { SiteModule, WrittenModule } from '../base/model.js';
import { isRelative } from './resolve/resolver.js';
import type { Script } from './types.js';

/** Where it would be if it were a file: beside its page. */
export function pathOfWritten(root: string, { file, name }: WrittenModule): string {
  return `${join(root, file)}.${name}`;
}

export function pageOfWritten(path: string): string {
  return /^.*\.mdx?(?=\.)/is.exec(path)?.[0] ?? path;
}

/** Cuts out the imports that would lead elsewhere from another folder. */
export function toPortable({ text, links }: Script): SiteModule['written'] {
  let end = 0;
  const parts = links.flatMap((link) => {
    if (!link.file || !isRelative(link.specifier)) return [];
    const before = text.slice(end, link.start - 1);
    end = link.end + 1;
    return [before, { file: link.file }];
  });
  return [...parts, text.slice(end)];
}
