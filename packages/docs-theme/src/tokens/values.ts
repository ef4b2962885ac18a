import { colors, type Colors } from '../colors.js';
import { readColor } from './color.js';

export type PaletteMode = 'light' | 'dark';

/** A brand colour for each mode, as hex, `rgb()` or `hsl()`. */
export interface PrimaryColor {
  light: string;
  dark: string;
}

type ColorName = Exclude<keyof Colors, 'primary' | 'onPrimary'>;

/** What a site changes of the built-in look. The variables and the docs theme take the same. */
export interface BrandOptions {
  /** Replaces the built-in primary colour. The colour of text on it is worked out. */
  primary?: PrimaryColor;
  /** Replaces other colours, by mode, as hex, `rgb()` or `hsl()`. */
  colors?: Partial<Record<PaletteMode, Partial<Record<ColorName, string>>>>;
  /** Lists of families, as in `font-family`. The system's own fonts follow those of each list. */
  fonts?: { sans?: string; mono?: string };
  /**
   * The radius of corners, in pixels.
   * @default 12
   */
  radius?: number;
}

export const RADIUS = 12;

/** For what floats above the page. */
export const SHADOW: Record<PaletteMode, string> = {
  light: '0 1px 2px rgba(14, 26, 24, 0.05), 0 12px 32px -8px rgba(14, 26, 24, 0.16)',
  dark: '0 1px 2px rgba(0, 0, 0, 0.4), 0 12px 32px -8px rgba(0, 0, 0, 0.64)',
};

export function getColors(mode: PaletteMode, brand: BrandOptions): Colors {
  const result = { ...colors[mode] };
  for (const [name, value] of Object.entries(brand.colors?.[mode] ?? {})) {
    if (value === undefined || !Object.hasOwn(result, name)) continue;
    result[name as ColorName] = readColor(`colors.${mode}.${name}`, value).color;
  }
  if (!brand.primary) return result;
  const { color, onColor } = readColor(`primary.${mode}`, brand.primary[mode]);
  return { ...result, primary: color, onPrimary: onColor };
}
