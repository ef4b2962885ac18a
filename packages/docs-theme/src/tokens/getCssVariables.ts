import { FONT_MONO, FONT_SANS, getColors, RADIUS, SHADOW } from './values.js';
import type { PaletteMode, PrimaryColor } from './values.js';

export interface CssVariablesOptions {
  /** Replaces the built-in primary colour. The colour of text on it is worked out. */
  primary?: PrimaryColor;
}

const SHARED = {
  fontSans: FONT_SANS,
  fontMono: FONT_MONO,
  radius: `${RADIUS}px`,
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
 * and follow the operating system where that attribute is absent, as it is with scripts off.
 */
export function getCssVariables({ primary }: CssVariablesOptions = {}): string {
  const scheme = (mode: PaletteMode) =>
    `${declare({ ...getColors(mode, primary), shadow: SHADOW[mode] })}color-scheme:${mode}`;
  return (
    `:root{${declare(SHARED)}${scheme('light')}}` +
    `:root[data-mode=dark]{${scheme('dark')}}` +
    `@media (prefers-color-scheme:dark){:root:not([data-mode]){${scheme('dark')}}}`
  );
}
