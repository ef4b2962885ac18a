import { attempt } from '../attempt.js';
import type { Settings } from '../settings.js';

/** What a link to a demo's source asks for. */
export interface DemoHash {
  name: string;
  codeVariant: Settings['codeVariant'];
  codeStyling?: Settings['codeStyling'];
}

/** In the order in which a hash is tested for them. */
export const HASH_STYLINGS: Settings['codeStyling'][] = ['tailwind', 'css', 'system'];

/** Reads a hash such as `#BasicGrid.tsx` or `#tailwind-BasicGrid.js`. Any other gives `undefined`. */
export function parseDemoHash(hash: string): DemoHash | undefined {
  const text = attempt(() => decodeURIComponent(hash)) ?? hash;
  const [, stem, extension] = /^#?(.*)\.(js|tsx)$/s.exec(text) ?? [];
  if (stem === undefined) return undefined;
  const codeVariant = extension === 'js' ? 'JS' : 'TS';
  const codeStyling = HASH_STYLINGS.find((styling) => stem.includes(`${styling}-`));
  const name = stem.replace(/^(tailwind|css|system)-/, '');
  return codeStyling ? { name, codeVariant, codeStyling } : { name, codeVariant };
}
