import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { CompiledSite } from '@vitrine/docs-content';
import { listEmbeds } from '@vitrine/docs-core';

/**
 * A hash of what each page says and runs, by its address, which tells a check that a build is out of
 * date. A demo's block holds a hash of all its files; a component is known by its entry alone.
 */
export function getFingerprints({ pages, modules }: CompiledSite): Record<string, string> {
  const files = new Map(modules.map((module) => [module.id, module]));
  // Recording heights does not outdate the build that they were measured in.
  const withoutHeights = (key: string, value: unknown) => (key === 'heights' ? undefined : value);
  return Object.fromEntries(
    pages.map(({ href, titleHtml, descriptionHtml, body }) => {
      const hash = createHash('sha256');
      hash.update(JSON.stringify([titleHtml, descriptionHtml, body], withoutHeights));
      for (const { moduleId = '' } of listEmbeds(body).flatMap(({ variants }) => variants)) {
        const { file, written, derived, frame } = files.get(moduleId) ?? {};
        if (written) hash.update(written.filter((part) => typeof part === 'string').join());
        else if (derived) hash.update(JSON.stringify([derived.code, frame?.code, frame?.context]));
        else if (file) hash.update(readFileSync(file));
      }
      return [href, hash.digest('hex').slice(0, 8)];
    }),
  );
}
