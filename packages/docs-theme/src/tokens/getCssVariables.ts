import { getFontFamily } from './fonts.js';
import { getColors, RADIUS, SHADOW } from './values.js';
import type { BrandOptions, PaletteMode } from './values.js';

export type CssVariablesOptions = BrandOptions;

const SHARED = {
  space: '8px',
  zFab: 1050,
  zAppBar: 1100,
  zDrawer: 1200,
  zTooltip: 1500,
  durationShort: '250ms',
};

function declare(values: object): string {
  return Object.entries(values)
    .map(([key, value]) => `--vt-${key.replace(/[A-Z]/g, '-$&').toLowerCase()}:${value};`)
    .join('');
}

/**
 * The stylesheet that defines the `--vt-*` variables. They are dark under `<html data-mode="dark">`,
 * and follow the operating system where that attribute is absent, as it is with scripts off. In
 * print they are light.
 */
export function getCssVariables(brand: CssVariablesOptions = {}): string {
  const shared = {
    fontSans: getFontFamily('sans', brand),
    fontMono: getFontFamily('mono', brand),
    radius: `${Number(brand.radius ?? RADIUS)}px`,
    ...SHARED,
  };
  const scheme = (mode: PaletteMode) =>
    `${declare({ ...getColors(mode, brand), shadow: SHADOW[mode] })}color-scheme:${mode}`;
  return (
    `:root{${declare(shared)}${scheme('light')}}` +
    `@media screen{:root[data-mode=dark]{${scheme('dark')}}}` +
    `@media (prefers-color-scheme:dark){:root:not([data-mode]){${scheme('dark')}}}`
  );
}
