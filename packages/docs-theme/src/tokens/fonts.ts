import type { BrandOptions } from './values.js';

const BUILT_IN = { sans: '"Instrument Sans Variable"', mono: '"Geist Mono Variable"' };

const SYSTEM = {
  sans:
    'system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", ' +
    'Arial, "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
  mono: 'ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace',
};

/** One family: in quotes, or a run of words. Nothing in it can end a declaration or a `<style>`. */
const FAMILY = /^\s*("[^"\\<\n]+"|'[^'\\<\n]+'|[\p{L}_-][\p{L}\p{M}\p{N} _-]*)\s*$/u;

export function getFontFamily(role: 'sans' | 'mono', { fonts }: BrandOptions): string {
  const families = fonts?.[role] ?? BUILT_IN[role];
  if (!families.split(',').every((family) => FAMILY.test(family))) {
    throw new Error(
      `Vitrine: the font "${role}" is ${JSON.stringify(families)}, which cannot be used. ` +
        'Write a list of families, such as "Source Serif 4", Georgia.',
    );
  }
  return `${families}, ${SYSTEM[role]}`;
}
