import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { hash } from '../../base/cache/hash.js';
import { memoize } from '../../base/memoize.js';
import type { Brand } from './card.js';

// A build host may have no fonts at all, so these come from packages.
const LATIN = '@fontsource-variable/instrument-sans';
const OTHERS = '@fontsource-variable/noto-sans-sc';

const require = createRequire(import.meta.url);

/** A font is published in a file for each range of characters, of which a card needs few. */
const listSubsets = memoize((name: string) =>
  Object.entries<string>(require(`${name}/unicode.json`)).map(([subset, ranges]) => ({
    file: `${name}/files/${name.split('/')[1]}-${subset.replace(/[[\]]/g, '')}-wght-normal.woff2`,
    pattern: new RegExp(`[${ranges.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'gu'),
  })),
);

const registered = new Set<string>();

function register(file: string, family: string, weight: string): string {
  const key = `${family} ${file}`;
  if (!registered.has(key)) GlobalFonts.registerFromPath(file, family, { weight });
  registered.add(key);
  return `"${family}"`;
}

/** Loads the fonts that a text needs, and gives their `font-family`. The system's draw what they lack. */
export function loadFonts(text: string, { fonts }: Brand): string {
  const families = fonts.map(({ file, weight, unicodeRange = '' }) =>
    // The weights of one range of characters are one family.
    register(file, `Site ${hash(fonts[0]?.file ?? '', unicodeRange)}`, weight),
  );
  let missing = text;
  for (const { file, pattern } of [LATIN, OTHERS].flatMap(listSubsets)) {
    const rest = missing.replace(pattern, '');
    if (rest !== missing) families.push(register(require.resolve(file), hash(file), '100 900'));
    missing = rest;
  }
  return [...families, 'sans-serif'].join(', ');
}
