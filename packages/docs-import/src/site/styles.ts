import { basename } from 'node:path';
import { createCarrier } from '../code/carrier.js';
import { canCarryStyles } from '../code/stylesheet.js';
import type { Source, SourceSite } from '../source/model.js';
import { addStandIn, placeOf, wayTo, type Output } from '../output.js';
import type { Fields } from '../static/values.js';

const PRIMARY =
  /--(?:ifm-color-primary|sl-color-accent|color-fd-primary):\s*(#(?:[\da-f]{3}){1,2})\s*[;}]/i;

/** The brand colour, and the CSS that the carried components rely on. The old shell's CSS has no use here. */
export function carryStyles(
  source: Source,
  site: SourceSite,
  output: Output,
): { theme: Fields; library: Fields } {
  const texts = [...output.files.values()].filter((content) => typeof content === 'string');
  const hasCode =
    [...output.files.keys()].some((file) => /\.[jt]sx?$/.test(file)) || output.packages.size > 0;
  const carrier = createCarrier(source, output, false);
  const imported = site.stylesheets.flatMap((file) => [
    file,
    ...[...(source.read(file) ?? '').matchAll(/@import ["'](\.[^"']+)/g)]
      .map(([, path = '']) => source.resolver.resolve(path, file))
      .flatMap((found) => (found.kind === 'file' ? found.file : [])),
  ]);
  const primary = imported.map((file) => PRIMARY.exec(source.read(file) ?? '')?.[1]).find(Boolean);

  const css = site.stylesheets.flatMap((file) => {
    const wanted = { specifier: wayTo(site.config, file), imported: '*' };
    if (!hasCode || !canCarryStyles(source, carrier, file)) {
      source.reportAt(
        file,
        '',
        `The styles of ${basename(file)} are left out. Move what you need of them to "theme.css" in the config.`,
        'change',
      );
      return [];
    }
    carrier.carry(wanted, { file: site.config, place: 'vitrine.config.ts' });
    source.reportAt(
      file,
      '',
      `The styles of ${basename(file)} now apply to components, and not to the site around them.`,
      'change',
    );
    return `./${placeOf(source, file)}`;
  });
  if (hasCode && source.workspace.findRange('tailwindcss'))
    css.unshift(`./${addStandIn(output, 'tailwind.css')}`);

  const themeCss = [
    ...(texts.some((text) => text.includes('var(--ifm-'))
      ? [`./${addStandIn(output, 'infima.css')}`]
      : []),
    ...(site.hasMath ? ['katex/dist/katex.min.css'] : []),
  ];
  const modeAttributes = hasCode
    ? { light: { 'data-theme': 'light' }, dark: { 'data-theme': 'dark', class: 'dark' } }
    : undefined;
  return { theme: { primary, css: themeCss }, library: { css, modeAttributes } };
}
