import type { Config, Font } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import { findPublicFile } from '../base/files/public-file.js';
import type { SiteUrls } from '../base/site-urls.js';

/** In quotes, each of these would name a font that does not exist. */
const KEYWORD =
  /^(serif|sans-serif|monospace|cursive|fantasy|math|system-ui|ui-[a-z-]+|-apple-system|BlinkMacSystemFont)$/i;

/** The families of a font as CSS needs them: `Source Serif 4` is not valid without quotes. */
export function listFamilies({ family }: Font): string[] {
  return family
    .split(',')
    .map((name) => name.replace(/["']/g, '').trim())
    .map((name) => (KEYWORD.test(name) ? name : `"${name}"`));
}

export interface FontFaces {
  css: string;
  preloads: string[];
  problems: ConfigProblem[];
}

/** A font that is late for the first paint waits for the next visit, and so moves nothing. */
export function declareFonts(theme: Config['theme'], urls: SiteUrls): FontFaces {
  const faces: FontFaces = { css: '', preloads: [], problems: [] };
  for (const role of ['sans', 'mono'] as const) {
    const font = theme.fonts?.[role];
    font?.files?.forEach(({ src, weight = 400, style = 'normal', ...file }, index) => {
      const path = findPublicFile(urls.roots, src);
      if (!path) {
        faces.problems.push({
          code: 'missing-file',
          at: ['theme', 'fonts', role, 'files', index, 'src'],
          message: `The font "${src}" is not a file in public/.`,
          hint: 'Put it in public/, and give its path from there, such as "/fonts/text.woff2".',
        });
        return;
      }
      const url = urls.toFileUrl(path);
      const range = file.unicodeRange ? `unicode-range:${file.unicodeRange};` : '';
      faces.css +=
        `@font-face{font-family:${listFamilies(font)[0]};font-weight:${[weight].flat().join(' ')};` +
        `font-style:${style};font-display:optional;${range}src:url("${url}")}`;
      if ((file.preload ?? style === 'normal') && !faces.preloads.includes(url)) {
        faces.preloads.push(url);
      }
    });
  }
  // The shell widens the narrow space of its own typeface.
  if (theme.fonts?.sans) faces.css += 'body{word-spacing:normal}';
  return faces;
}
